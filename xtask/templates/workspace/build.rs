// Writes one `#[test]` for each submission, so that a new folder needs no entry in any list.

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo:rerun-if-changed=crates/solutions");
    let mut tests = String::new();
    let mut taken = std::collections::HashSet::new();
    for submission in submissions() {
        let mut name = submission.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        while name.starts_with(char::is_numeric) || !taken.insert(name.clone()) {
            name.insert(0, '_');
        }
        tests += &format!(
            "#[test]\n#[allow(non_snake_case)]\nfn {name}() {{\n    \
             pasteup_suite::check(env!(\"CARGO_MANIFEST_DIR\"), {submission:?});\n}}\n"
        );
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("submissions.rs"), tests).expect("OUT_DIR is writable");
}

/// `<judge>/<id>` for each `main.rs`, and `<judge>/<id>-<name>` for each `alt/<name>.rs`.
fn submissions() -> Vec<String> {
    let mut submissions = Vec::new();
    for (judge, folder) in entries(Path::new("crates/solutions")) {
        for (id, folder) in entries(&folder) {
            if id != "src" && folder.join("main.rs").is_file() {
                submissions.push(format!("{judge}/{id}"));
                let files = entries(&folder.join("alt"));
                let variants = files.iter().filter_map(|(file, _)| file.strip_suffix(".rs"));
                submissions.extend(variants.map(|variant| format!("{judge}/{id}-{variant}")));
            }
        }
    }
    submissions
}

fn entries(folder: &Path) -> Vec<(String, PathBuf)> {
    let found = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = found.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
    let mut entries: Vec<_> = named.filter(|(name, _)| !name.starts_with('.')).collect();
    entries.sort();
    entries
}
