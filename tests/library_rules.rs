//! Keeps the library and its bundles within their rules.

use std::fs;
use std::path::{Path, PathBuf};

fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn read(file: &Path) -> String {
    fs::read_to_string(file)
        .unwrap_or_else(|error| panic!("{file:?}: {error}"))
        .replace("\r\n", "\n")
}

#[test]
fn the_facade_has_every_library_crate() {
    let facade = read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/lib/algo/src/lib.rs"));
    for folder in entries("crates/lib").into_iter().filter(|it| it.join("Cargo.toml").exists()) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        assert!(
            name == "algo" || facade.contains(&format!("pub extern crate algo_{name} as {name};")),
            "{name}"
        );
    }
}

#[test]
fn submissions_are_within_the_size_limit_of_codeforces() {
    let judges = entries("submissions").into_iter().filter(|judge| judge.is_dir());
    for file in judges.flat_map(entries).map(|problem| problem.join("main.rs")) {
        let size = read(&file).len();
        assert!(size <= 64_000, "{} has {size} bytes", file.display());
    }
}

#[test]
fn a_small_matrix_makes_a_small_paste_with_no_vector_code() {
    let submissions = Path::new(env!("CARGO_MANIFEST_DIR")).join("submissions");
    let paste = read(&submissions.join("leetcode/1931/main.rs"));
    assert!(paste.len() < 10_000 && !paste.contains("avx2"), "{} bytes", paste.len());
}
