//! Gathers the examples into two source files. As doctests of edition 2021, each would be compiled
//! and linked as a program of its own.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const LIBRARY: &str = "../../crates/lib";
const CHEAT_SHEET: &str = "../../docs/cheat-sheet.md";

fn main() {
    for input in [LIBRARY, CHEAT_SHEET, "programs"] {
        println!("cargo:rerun-if-changed={input}");
    }
    let (mut tests, mut programs) = (String::new(), Vec::new());
    for file in files_under(Path::new(LIBRARY)) {
        let text = read(&file);
        let docs = text.lines().map(|line| doc_comment(line).unwrap_or(""));
        for (line, code) in code_blocks(docs) {
            tests += &test(&format!("{}_line_{line}", name_of(&file, LIBRARY)), &code);
        }
    }
    for (line, code) in code_blocks(read(Path::new(CHEAT_SHEET)).lines()) {
        let name = format!("cheat_sheet_line_{line}");
        if code.contains("fn main(") {
            programs.push((name, code));
        } else {
            tests += &test(&name, &format!("use algo::prelude::*;\n{code}"));
        }
    }
    for file in files_under(Path::new("programs")) {
        programs.push((name_of(&file, "programs"), read(&file)));
    }

    let (mut modules, mut table) = (String::new(), String::new());
    for (name, code) in programs {
        writeln!(modules, "mod {name} {{\n{code}\npub const MAIN: fn() = main;\n}}").unwrap();
        writeln!(table, "({name:?}, {name}::MAIN),").unwrap();
        writeln!(tests, "#[test]\nfn {name}() {{ crate::run({name:?}, {code:?}); }}").unwrap();
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("tests.rs"), tests).unwrap();
    let table = format!("{modules}pub const ALL: &[(&str, fn())] = &[\n{table}];\n");
    fs::write(out.join("programs.rs"), table).unwrap();
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(files_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn name_of(file: &Path, root: &str) -> String {
    let path = file.strip_prefix(root).unwrap().with_extension("");
    path.to_string_lossy().replace(|letter: char| !letter.is_alphanumeric(), "_")
}

fn doc_comment(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let text = line.strip_prefix("///").or(line.strip_prefix("//!"))?.trim_start();
    Some(text.strip_prefix("# ").unwrap_or(text))
}

/// Returns each fenced block of Rust, with the number of its first line.
fn code_blocks<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<(usize, String)> {
    let (mut lines, mut blocks) = ((1..).zip(lines), Vec::new());
    while let Some((number, fence)) = lines.find(|(_, line)| line.starts_with("```")) {
        let code = lines.by_ref().map(|(_, line)| line).take_while(|&line| line != "```");
        let code = Vec::from_iter(code).join("\n");
        match &fence[3..] {
            "" | "rust" => blocks.push((number, code)),
            "no_run" => blocks.push((number, format!("if false {{\n{code}\n}}"))),
            "text" => {}
            other => panic!("line {number}: no example of the kind `{other}` can be tested here"),
        }
    }
    blocks
}

/// An example names a crate as its own manifest does, where a solution goes through the facade.
fn test(name: &str, code: &str) -> String {
    format!("#[test]\nfn {name}() {{\n{}\n}}\n", code.replace("algo_", "algo::"))
}
