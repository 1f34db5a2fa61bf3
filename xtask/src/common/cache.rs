//! Results kept between runs, filed by a digest of all that they depend on.

use std::io::{self, Read};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use std::{fmt, fs};

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::common::files::{draft_folder, is_draft, remove_stale_drafts, shown, write_atomically};
use crate::common::system::{open_to_keep, remove_unless_kept};

/// Of the tool's own sources: another version may make something else of the same inputs.
pub(crate) const TOOL_DIGEST: &str = env!("PASTEUP_SOURCES");

/// What each kind of result may take. Past either bound, the least recently used go.
const MAX_BYTES: u64 = 512 << 20;
const MAX_FILES: usize = 4096;

/// A digest of `parts`, in hexadecimal. Moving a byte from one part to the next changes it.
pub(crate) fn digest<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> String {
    let mut hasher = xxhash_rust::xxh3::Xxh3::new();
    for part in parts {
        hasher.update(&(part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part.as_ref());
    }
    format!("{:032x}", hasher.digest128())
}

/// A digest of a file of any size, in flat memory.
pub(crate) fn file_digest(path: &Path) -> io::Result<String> {
    let (mut file, mut block, mut so_far) = (fs::File::open(path)?, Vec::new(), digest([""]));
    while (&mut file).take(1 << 16).read_to_end(&mut block)? > 0 {
        so_far = digest([so_far.as_bytes(), &block]);
        block.clear();
    }
    Ok(so_far)
}

/// Where results are kept for a file that is in no Cargo project.
pub(crate) fn user_cache_folder() -> Result<PathBuf> {
    let given = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let caches = given.or_else(|| Some(std::env::home_dir()?.join(".cache")));
    Ok(caches.context("there is no home folder to keep a cache in")?.join("pasteup"))
}

/// A program in the cache. No command removes it from there while this lives.
#[derive(Clone)]
pub(crate) struct CachedProgram {
    path: PathBuf,
    file: Arc<fs::File>,
}

impl Deref for CachedProgram {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.path
    }
}

// Digests are taken of this text, so it leaves out the file's descriptor.
impl fmt::Debug for CachedProgram {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(f)
    }
}

/// A folder of results. Losing or damaging any of it costs only time.
#[derive(Clone, Debug)]
pub(crate) struct Cache {
    root: PathBuf,
}

impl Cache {
    /// The cache inside Cargo's target folder.
    pub(crate) fn in_target(target_dir: &Path) -> Self {
        Self { root: target_dir.join("pasteup") }
    }

    /// The text stored under `key`, unless it is missing or damaged.
    pub(crate) fn get(&self, kind: &str, key: &str) -> Option<String> {
        let stored = fs::read_to_string(self.root.join(kind).join(key)).ok()?;
        let (seal, text) = stored.split_once('\n')?;
        (seal == digest([key, text])).then(|| text.to_owned())
    }

    /// Stores `text` under `key`. A failure is ignored: the next run works it out again.
    pub(crate) fn put(&self, kind: &str, key: &str, text: &str) {
        let stored = format!("{}\n{text}", digest([key, text]));
        let _ = write_atomically(&self.prepare(kind, key).join(key), stored.as_bytes());
    }

    /// As [`Self::get`], for a value.
    pub(crate) fn load<T: DeserializeOwned>(&self, kind: &str, key: &str) -> Option<T> {
        serde_json::from_str(&self.get(kind, key)?).ok()
    }

    /// As [`Self::put`], for a value.
    pub(crate) fn store(&self, kind: &str, key: &str, value: &impl Serialize) {
        if let Ok(text) = serde_json::to_string(value) {
            self.put(kind, key, &text);
        }
    }

    /// The program stored under `key`. If it is missing or damaged, `build` is given an empty
    /// folder, and returns the program that it made there.
    pub(crate) fn program(
        &self,
        key: &str,
        build: impl FnOnce(&Path) -> Result<PathBuf>,
    ) -> Result<CachedProgram> {
        let name = format!("{key}{}", std::env::consts::EXE_SUFFIX);
        let path = self.root.join("programs").join(&name);
        let keep =
            || open_to_keep(&path).map(|it| CachedProgram { path: path.clone(), file: it.into() });
        // It is kept first, so that it cannot go after the check.
        let stored = || {
            keep().ok().filter(|it| seal(it).is_some_and(|it| self.get("seals", key) == Some(it)))
        };
        if let Some(program) = stored() {
            let _ = program.file.set_modified(SystemTime::now());
            return Ok(program);
        }
        let folder = self.prepare("programs", &name);
        remove_stale_drafts(&folder);
        let draft = draft_folder(&folder)?;
        let built = build(draft.path())?;
        // Another command may have been quicker, and be running its copy.
        if let Some(program) = stored() {
            return Ok(program);
        }
        self.put("seals", key, &seal(&built).unwrap_or_default());
        let placed = fs::rename(built, &path).and_then(|()| keep());
        placed.with_context(|| format!("cannot write {}", shown(&path)))
    }

    /// The folder for `kind`, with nothing in the way of a new file `name`.
    fn prepare(&self, kind: &str, name: &str) -> PathBuf {
        let folder = self.root.join(kind);
        if !folder.is_dir() {
            let _ = fs::remove_file(&self.root);
            let _ = fs::remove_file(&folder);
        }
        let _ = fs::remove_dir_all(folder.join(name));
        // Listing a folder costs more than storing a result, so only one store in 16 does it.
        if digest([name]).ends_with('0') {
            trim(&folder, MAX_BYTES, MAX_FILES);
        }
        folder
    }
}

/// A digest of a program's bytes, and of whether it may be run.
fn seal(program: &Path) -> Option<String> {
    let permissions = format!("{:?}", fs::metadata(program).ok()?.permissions());
    Some(digest([fs::read(program).ok()?, permissions.into_bytes()]))
}

/// Keeps the newest files of `folder` that fit in the bounds, and any that a command is using.
fn trim(folder: &Path, max_bytes: u64, max_files: usize) {
    remove_stale_drafts(folder);
    let describe = |entry: fs::DirEntry| {
        let metadata = entry.metadata().ok().filter(|_| !is_draft(&entry))?;
        Some((metadata.modified().ok()?, metadata.len(), entry.path()))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.filter_map(describe).collect();
    files.sort();
    let mut bytes = 0;
    for (newer, (_, size, path)) in files.into_iter().rev().enumerate() {
        bytes += size;
        if bytes > max_bytes || newer >= max_files {
            let _ = remove_unless_kept(&path);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn trimming_keeps_the_newest_files_that_fit() {
        let folder = tempfile::tempdir().unwrap();
        for age in 0..5 {
            let file = fs::File::create(folder.path().join(age.to_string())).unwrap();
            file.set_len(10).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(100 * age)).unwrap();
        }
        let left = || (0..5).filter(|age| folder.path().join(age.to_string()).exists());
        trim(folder.path(), 35, 100);
        assert_eq!(left().collect::<Vec<_>>(), [0, 1, 2]);
        trim(folder.path(), 35, 2);
        assert_eq!(left().collect::<Vec<_>>(), [0, 1]);
    }

    #[test]
    fn a_program_stays_while_it_is_in_use_however_old_it_is() {
        let target = tempfile::tempdir().unwrap();
        let cache = Cache::in_target(target.path());
        let build = |folder: &Path| {
            fs::write(folder.join("main"), "code")?;
            Ok(folder.join("main"))
        };
        let made = cache.program("key", build).unwrap();
        let (path, folder) = (made.to_path_buf(), cache.root.join("programs"));
        trim(&folder, 0, 0);
        let found = cache.program("key", |_| panic!("it is built again")).unwrap();
        drop(made);
        trim(&folder, 0, 0);
        assert!(path.exists());
        drop(found);
        // A process that another test is starting has a copy of the lock for a moment.
        let is_gone = |_| {
            std::thread::sleep(Duration::from_millis(10));
            trim(&folder, 0, 0);
            !path.exists()
        };
        assert!((0..3000).any(is_gone));
    }

    #[test]
    fn storing_keeps_the_cache_near_its_bound() {
        let target = tempfile::tempdir().unwrap();
        let cache = Cache::in_target(target.path());
        (0..MAX_FILES + 300).for_each(|key| cache.put("kind", &key.to_string(), "text"));
        let count = fs::read_dir(cache.root.join("kind")).unwrap().count();
        assert!((MAX_FILES..MAX_FILES + 100).contains(&count), "{count}");
    }
}
