//! File operations whose errors name the file.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn open(path: &Path) -> Result<File> {
    File::open(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Makes an empty file, and the folders above it.
pub fn create(path: &Path) -> Result<File> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let file = folder.and_then(|()| File::create(path));
    file.with_context(|| format!("cannot write {}", path.display()))
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    let written = create(path)?.write_all(text.as_bytes());
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub fn append(path: &Path, text: &str) -> Result<()> {
    let file = File::options().append(true).open(path);
    let written = file.and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// A line of code that no cache has seen.
pub fn unseen_line() -> Result<String> {
    Ok(format!("const _: u128 = {};\n", SystemTime::now().duration_since(UNIX_EPOCH)?.as_nanos()))
}

/// Adds such a line to a Rust file.
pub fn edit(source: &Path) -> Result<()> {
    append(source, &unseen_line()?)
}

/// What a folder holds, in order.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = listed.with_context(|| format!("cannot read {}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

/// The last part of a path.
pub fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// The file `path`, or the files below it but for build products.
pub fn below(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in entries(path)?.iter().filter(|entry| name(entry) != "target") {
        files.extend(below(entry)?);
    }
    Ok(files)
}

/// Copies a file, or a folder but for its build products.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    for file in below(from)? {
        let copy = if file == from { to.to_owned() } else { to.join(file.strip_prefix(from)?) };
        let copied = std::io::copy(&mut open(&file)?, &mut create(&copy)?);
        copied.with_context(|| format!("cannot write {}", copy.display()))?;
    }
    Ok(())
}

/// Fails unless two small files hold the same words.
pub fn require_same(first: &Path, second: &Path) -> Result<()> {
    let agree = read(first)?.split_whitespace().eq(read(second)?.split_whitespace());
    ensure!(agree, "the answers in {} and {} differ", first.display(), second.display());
    Ok(())
}
