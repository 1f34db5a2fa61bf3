//! Writing files so that no reader, and no crash, ever sees half of one.

use std::io::{self, ErrorKind, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use tempfile::{NamedTempFile, TempDir};

/// What is being written has a name that starts so, until it is whole.
const DRAFT_PREFIX: &str = ".pasteup-";

/// A draft this old was left by a run that was killed.
const DRAFT_LIFETIME: Duration = Duration::from_secs(600);

/// Replaces `path` with `contents` in one step, making its folder if need be. A file that is there
/// keeps its permissions, and a link stays a link.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let real = real_path(path).unwrap_or_else(|_| path.to_owned());
        let draft = draft_beside(&real, contents)?;
        if let Some(old) = fs::metadata(&real).ok().filter(fs::Metadata::is_file) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(real)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", shown(path)))
}

/// Makes `path` in one step, unless something is there already. Returns whether it did.
pub(crate) fn write_new(path: &Path, contents: &[u8]) -> Result<bool> {
    let write = || match draft_beside(path, contents)?.persist_noclobber(path) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error),
        outcome => Ok(outcome.is_ok()),
    };
    write().with_context(|| format!("cannot write {}", shown(path)))
}

fn draft_beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| fs::File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    Ok(draft)
}

/// A new hidden folder in `parent`, which is removed on drop.
pub(crate) fn draft_folder(parent: &Path) -> Result<TempDir> {
    fs::create_dir_all(parent)
        .and_then(|()| tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(parent))
        .with_context(|| format!("cannot write in {}", shown(parent)))
}

/// Makes `folder` with all of `files` in one step. Returns `false` if it exists and is not empty.
pub(crate) fn write_new_folder(folder: &Path, files: &[(String, String)]) -> Result<bool> {
    let parent = folder.parent().unwrap_or(folder);
    let draft = draft_folder(parent)?;
    remove_stale_drafts(parent);
    let write = || -> io::Result<bool> {
        for (name, text) in files {
            let path = draft.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(draft.path()))?;
            fs::write(path, text)?;
        }
        match fs::rename(draft.path(), folder) {
            Err(_) if folder.exists() => Ok(false),
            outcome => outcome.map(|()| true),
        }
    };
    write().with_context(|| format!("cannot write {}", shown(folder)))
}

pub(crate) fn is_draft(entry: &fs::DirEntry) -> bool {
    entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
}

/// Removes what killed runs have left in `folder`.
pub(crate) fn remove_stale_drafts(folder: &Path) {
    for draft in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_draft) {
        let age = draft.metadata().ok().and_then(|about| about.modified().ok()?.elapsed().ok());
        if age.is_some_and(|age| age > DRAFT_LIFETIME) {
            let _ = fs::remove_file(draft.path()).or_else(|_| fs::remove_dir_all(draft.path()));
        }
    }
}

/// The names and paths in `folder`, in natural order, without hidden ones. No folder has none.
pub(crate) fn list(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Vec::new());
        }
        outcome => outcome.and_then(Iterator::collect::<io::Result<Vec<_>>>),
    };
    let mut listed: Vec<_> = entries
        .with_context(|| format!("cannot read {}", shown(folder)))?
        .iter()
        .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
        .filter(|(name, _)| !name.starts_with('.'))
        .collect();
    listed.sort_by_cached_key(|(name, _)| crate::common::names::natural_order(name));
    Ok(listed)
}

/// `path` with its links followed. On Windows it has no `\\?\`, which Cargo and editors stumble on.
pub(crate) fn real_path(path: &Path) -> io::Result<PathBuf> {
    dunce::canonicalize(path)
}

/// `path` with `/` between its parts, which every system takes.
pub(crate) fn with_slashes(path: &Path) -> String {
    dunce::simplified(path).display().to_string().replace(MAIN_SEPARATOR, "/")
}

/// A text that changes with the file's size and time.
pub(crate) fn stamp(path: &Path) -> String {
    format!("{:?}", fs::metadata(path).map(|about| (about.len(), about.modified().ok())).ok())
}

/// `path` with each `..` taken back, whatever links there are on the way.
pub(crate) fn normalised(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part != std::path::Component::ParentDir || !plain.pop() {
            plain.push(part);
        }
    }
    plain
}

/// `path` as a message gives it: from the current folder, if it lies inside that.
pub(crate) fn shown(path: &Path) -> String {
    let path = dunce::simplified(path);
    let inside = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    with_slashes(inside.filter(|inside| !inside.as_os_str().is_empty()).unwrap_or(path))
}

/// Whether every system takes `name` for a file or a folder of just that name.
pub(crate) fn is_plain_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    let is_port =
        |kind| stem.strip_prefix(kind).is_some_and(|it| it.len() == 1 && it.parse::<u8>().is_ok());
    let is_device =
        ["con", "prn", "aux", "nul"].contains(&stem.as_str()) || is_port("com") || is_port("lpt");
    (1..=255).contains(&name.len())
        && !is_device
        && !name.ends_with(['.', ' '])
        && !name.contains(|letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter))
}
