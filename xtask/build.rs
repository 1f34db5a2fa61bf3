//! Gives the tool a digest of its own sources, by which it knows the submissions of another version.

use std::fs;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::Xxh3;

fn main() {
    let mut hasher = Xxh3::new();
    for folder in ["src", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
        add(Path::new(folder), &mut hasher);
    }
    println!("cargo::rustc-env=PASTEUP_SOURCES={:032x}", hasher.digest128());
}

fn add(path: &Path, hasher: &mut Xxh3) {
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths.iter().for_each(|inner| add(inner, hasher));
    // Git may have checked it out with CRLF.
    hasher.update(fs::read_to_string(path).unwrap_or_default().replace('\r', "").as_bytes());
}
