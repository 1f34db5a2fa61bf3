//! Generates `docs/library.md` from what `find` reads in the items' docs, and holds their claims true.
//!
//! `INSTA_UPDATE=always cargo test -p pasteup --test cli library_table` writes the page again.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use ra_ap_parser::{Edition, LexedStr, SyntaxKind};
use serde::Deserialize;

use crate::fixture::{Fixture, repository, run};

const OPENING: &str = "# The library

`pasteup find WORD` searches these items by name, alias or need, and shows signatures and an example. The [cheat sheet](cheat-sheet.md) has the common ones. Each is reached through the facade, as in `use algo::structures::UnionFind`. \"Verified by\" names a problem whose solution itself calls the item.

This page is generated from the items' doc comments, by `INSTA_UPDATE=always cargo test -p pasteup --test cli library_table`.
";

#[derive(Deserialize)]
struct Item {
    path: String,
    kind: String,
    purpose: String,
    costs: Vec<String>,
    verified_by: Vec<String>,
    file_verified_by: Vec<String>,
    file: PathBuf,
}

static ITEMS: LazyLock<Vec<Item>> = LazyLock::new(|| {
    let listed =
        run(Fixture::empty().command("find --json").current_dir(repository()), "").exits(0);
    listed.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
});

static SOLUTIONS: LazyLock<BTreeMap<String, Solution>> = LazyLock::new(|| {
    let mut solutions = BTreeMap::new();
    for judge in entries(&repository().join("crates/solutions")) {
        for problem in entries(&judge).into_iter().filter(|it| it.join("main.rs").exists()) {
            let name = format!("{}/{}", stem(&judge), stem(&problem));
            for variant in entries(&problem.join("alt")) {
                solutions.insert(format!("{name}-{}", stem(&variant)), Solution::read(&variant));
            }
            solutions.insert(name, Solution::read(&problem.join("main.rs")));
        }
    }
    solutions
});

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

/// The names in a solution. Solutions pass Clippy, so none has an unused import or function.
#[derive(Default)]
struct Solution {
    imported: BTreeSet<String>,
    /// In its code: not in an import, a comment or a string.
    used: BTreeSet<String>,
    /// Those that it uses after a `.` or a `::`.
    members: BTreeSet<String>,
    defined: BTreeSet<String>,
}

impl Solution {
    fn read(file: &Path) -> Self {
        Self::of(&fs::read_to_string(file).unwrap())
    }

    fn of(text: &str) -> Self {
        use SyntaxKind::*;
        let (lexed, mut solution) = (LexedStr::new(Edition::Edition2021, text), Self::default());
        let (mut in_import, mut last) = (false, EOF);
        for index in (0..lexed.len()).filter(|&index| !lexed.kind(index).is_trivia()) {
            let (kind, name) = (lexed.kind(index), lexed.text(index).to_owned());
            in_import = kind == USE_KW || in_import && kind != SEMICOLON;
            match (kind, last) {
                (IDENT, _) if in_import => _ = solution.imported.insert(name),
                (IDENT, FN_KW | STRUCT_KW | ENUM_KW) => _ = solution.defined.insert(name),
                (IDENT, DOT) => _ = solution.members.insert(name),
                (IDENT, COLON) => {
                    _ = (solution.members.insert(name.clone()), solution.used.insert(name))
                }
                (IDENT, _) => _ = solution.used.insert(name),
                _ => {}
            }
            last = kind;
        }
        solution
    }

    fn calls(&self, path: &str, kind: &str) -> bool {
        let [_, module, name, method @ ..] = &path.split("::").collect::<Vec<_>>()[..] else {
            return false;
        };
        let has = |names: &BTreeSet<String>, name: &str| names.contains(name);
        let sees =
            |it: &str| has(&self.imported, it) || has(&self.used, it) && has(&self.used, "algo");
        let is_in_scope = sees(module) && sees(name)
            || has(&self.imported, "prelude") && !has(&self.defined, name);
        match method {
            // The receiver may come from another call, and never be named.
            [method] => {
                has(&self.members, method) && (sees(module) || has(&self.imported, "prelude"))
            }
            // A trait is imported for its methods.
            _ => {
                is_in_scope
                    && (has(&self.used, name) || kind == "trait" && has(&self.imported, name))
            }
        }
    }
}

fn calls(problem: &str, item: &Item) -> bool {
    SOLUTIONS.get(problem).is_some_and(|solution| solution.calls(&item.path, &item.kind))
}

/// A problem that calls the item: one that its docs name, else a Library Checker problem, else any.
fn verifier(item: &Item) -> Option<&String> {
    let official = SOLUTIONS.keys().filter(|name| name.starts_with("library-checker/"));
    let mut problems = item
        .verified_by
        .iter()
        .chain(&item.file_verified_by)
        .chain(official)
        .chain(SOLUTIONS.keys());
    problems.find(|problem| calls(problem, item))
}

fn page() -> String {
    let (mut contents, mut sections) = (String::new(), String::new());
    let cell = |text: &str| text.replace('|', "\\|");
    for module in ITEMS.iter().filter(|item| item.kind == "module") {
        let Some(topic) = module.path.strip_prefix("algo::") else { continue };
        let mut rows = String::new();
        for item in ITEMS.iter().filter(|item| !["module", "method"].contains(&item.kind.as_str()))
        {
            let Some(name) = item.path.strip_prefix(&format!("{}::", module.path)) else {
                continue;
            };
            let problem = verifier(item).map_or(String::new(), |problem| format!("`{problem}`"));
            let (purpose, costs) = (cell(&item.purpose), cell(&item.costs.join(", ")));
            rows += &format!("| `{name}` | {purpose} | {costs} | {problem} |\n");
        }
        if !rows.is_empty() {
            contents += &format!("| [`{topic}`](#{topic}) | {} |\n", cell(&module.purpose));
            sections += &format!(
                "\n## {topic}\n\n| Item | Purpose | Cost | Verified by |\n|---|---|---|---|\n{rows}"
            );
        }
    }
    format!("{OPENING}\n| Topic | Holds |\n|---|---|\n{contents}{sections}")
}

#[test]
fn the_page_is_current() {
    let file = repository().join("docs/library.md");
    if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(&file, page()).unwrap();
    }
    let is_current = fs::read_to_string(file).unwrap().replace("\r\n", "\n") == page();
    assert!(is_current, "docs/library.md is stale; its opening says how to write it again");
}

#[test]
fn a_problem_that_verifies_an_item_calls_it() {
    let mut faults = BTreeSet::new();
    for item in ITEMS.iter().filter(|item| item.kind != "module") {
        let untrue = item.verified_by.iter().filter(|problem| !calls(problem, item));
        faults.extend(untrue.map(|problem| format!("{problem} does not call {}", item.path)));
        let calls_file =
            |problem: &str| ITEMS.iter().any(|it| it.file == item.file && calls(problem, it));
        let untrue = item.file_verified_by.iter().filter(|problem| !calls_file(problem));
        faults.extend(
            untrue.map(|problem| format!("{problem} calls nothing in {}", item.file.display())),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_name_in_an_import_a_comment_or_a_string_is_no_call() {
    let calls = |code: &str| Solution::of(code).calls("algo::graph::dijkstra", "fn");
    assert!(calls("use algo::graph::dijkstra; fn main() { dijkstra(); }"));
    assert!(calls("use algo::prelude::*; fn main() { dijkstra(); }"));
    assert!(!calls("use algo::graph::dijkstra; fn main() { \"dijkstra()\"; } // dijkstra()"));
    assert!(!calls("use algo::prelude::*; fn dijkstra() {} fn main() { dijkstra(); }"));
}
