//! What `--judge` changes.

use super::{compile_and_run, manifest, project};

const STAND_INS: &str = "//! The idea.
#![allow(dead_code)]
use kit::{TreeNode, twice};

pub struct Solution;

#[derive(Clone)]
pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }

impl ListNode {
    fn new(val: i32) -> Self { ListNode { val, next: None } }
}

impl Solution {
    pub fn solve(list: Option<Box<ListNode>>, _: Option<TreeNode>) -> i32 {
        twice(list.unwrap().val) + base::one!()
    }
}

fn main() { kit::only_for_main(); }
";

#[test]
fn a_leetcode_bundle_adds_one_name_and_leaves_out_the_stand_ins() {
    let kit =
        "pub struct TreeNode;\npub fn twice(x: i32) -> i32 { 2 * x }\npub fn only_for_main() {}\n";
    let fixture = project(STAND_INS, kit);
    fixture.write("Cargo.toml", &(fixture.read("Cargo.toml") + "base.path = 'base'\n"));
    fixture.write("base/Cargo.toml", &manifest("base", "2018", ""));
    fixture.write("base/src/lib.rs", "#[macro_export]\nmacro_rules! one { () => { 1 }; }\n");
    let bundle = fixture.run("bundle --judge leetcode").exits(0).prints("// The idea.").stdout;
    assert!(!bundle.contains("only_for_main") && !bundle.contains("macro_export"), "{bundle}");
    // The judge's lines come first, and may use any name but the bundle's one.
    let judge = "use std::io::{self, BufRead, Write}; mod kit {} mod base {}
        pub struct Solution; pub struct TreeNode; pub struct ListNode { val: i32 }
        fn main() { print!(\"{}\", Solution::solve(Some(Box::new(ListNode { val: 20 })), None)); }\n";
    assert_eq!(
        compile_and_run(&format!("{judge}{bundle}"), &["--edition", "2024"], "").stdout,
        "41"
    );
}

#[test]
fn the_solution_itself_is_rewritten_for_another_edition() {
    let main = "use std::cell::RefCell;
struct Solution;
impl Solution {
    pub fn peek(cell: RefCell<Option<u8>>) -> bool {
        let mut is_free = true;
        if let Some(_) = *cell.borrow() {} else { is_free = cell.try_borrow_mut().is_ok(); }
        is_free
    }
}
fn main() {}
";
    let fixture = project(main, "");
    fixture.run("bundle --judge boj").exits(0).prints("if let Some(_)");
    for flag in ["", "--no-verify"] {
        let bundle = fixture.run(&format!("bundle --judge leetcode {flag}")).exits(0).stdout;
        let judge = "struct Solution; fn main() { print!(\"{}\", Solution::peek(None.into())); }";
        assert_eq!(compile_and_run(&(bundle + judge), &["--edition", "2024"], "").stdout, "false");
    }
}

#[test]
fn a_bundle_over_the_limit_shows_which_crate_takes_the_room() {
    let table = format!("pub const TABLE: [u8; 9000] = [{}];\n", "\n1,       ".repeat(9000));
    let fixture = project("fn main() { print!(\"{}\", kit::TABLE[0]); }\n", &table);
    fixture.run("bundle --judge boj").exits(0);
    let ran =
        fixture.run("bundle --judge codeforces").exits(2).tells("limit of 65536").tells("--minify");
    assert!(
        ran.stderr.lines().nth(1).unwrap().ends_with(&format!("{}  kit 0.1.0", table.len() - 1)),
        "{}",
        ran.stderr
    );
    fixture.run("bundle --judge codeforces --minify").exits(0);
}

#[test]
fn a_bundle_just_over_the_limit_loses_its_indentation_and_comment_lines() {
    let rows = "\n        1,".repeat(9000);
    let table = format!("pub const TABLE: [u8; 9000] = [\n    // All\n    // ones.{rows}];\n");
    let kit = format!("pub const TEXT: &str = \"a\n  // b\";\n{table}");
    let fixture =
        project("fn main() {\n    print!(\"{} {}\", kit::TABLE[0], kit::TEXT);\n}\n", &kit);
    fixture.run("bundle --judge boj").exits(0).prints("\n        1,");
    let bundle = fixture
        .run("bundle --judge codeforces")
        .exits(0)
        .prints("\n    print!")
        .prints("[\n1,\n1,");
    assert_eq!(compile_and_run(&bundle.stdout, &["--edition", "2021"], "").stdout, "1 a\n  // b");
}

#[test]
fn an_item_too_new_for_the_judge_is_refused_in_a_library_too() {
    let fixture = project(
        "fn main() { print!(\"{}\", kit::root(9)); }\n",
        "pub fn root(x: u32) -> u32 { x.isqrt() }\n",
    );
    fixture.run("bundle --judge boj").exits(2).tells("Rust 1.84").tells("kit/src/lib.rs:1:32");
    assert_eq!(fixture.run("bundle --judge atcoder").exits(0).stderr, "");
}
