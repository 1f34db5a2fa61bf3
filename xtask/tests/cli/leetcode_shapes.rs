//! The problems that LeetCode runs in a way of their own. Each solution has a fault, which its
//! second case shows.

use crate::fixture::Fixture;
use crate::leetcode::{passes_then_fails, solution};

const TREE: &str = "type Tree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;";

#[test]
fn a_node_by_its_value_is_that_very_node() {
    let code = "impl Solution { pub fn parent(root: Tree, p: Tree) -> Tree {
        let left = root.as_ref()?.borrow().left.clone()?;
        if std::rc::Rc::ptr_eq(&left, &p?) { root } else { Some(left) }
    } }";
    let (fixture, _) =
        passes_then_fails(&[TREE, code].concat(), ["[5,3,8]\n3", "5"], ["[5,3,8]\n8", "5"]);
    fixture
        .case("leetcode/1", "2", "[5]\n4", "5")
        .run("test")
        .exits(2)
        .tells("no node with the value 4");
}

#[test]
fn a_codec_makes_a_round_trip_on_one_object() {
    let code = "struct Codec(String);
        impl Codec {
            fn new() -> Self { Codec(String::new()) }
            fn encode(&mut self, longURL: String) -> String { self.0 = longURL; String::new() }
            fn decode(&self, _: String) -> String { self.0.to_lowercase() }
        }";
    passes_then_fails(code, ["\"a\"", "\"a\""], ["\"A\"", "\"A\""]);
}

#[test]
fn ones_own_nested_integer_stays_out_of_the_paste() {
    let code = "pub enum NestedInteger { Int(i32), List(Vec<NestedInteger>) }
        struct NestedIterator(Vec<NestedInteger>);
        impl NestedIterator {
            fn new(list: Vec<NestedInteger>) -> Self { Self(list) }
            fn next(&mut self) -> i32 { if let NestedInteger::Int(it) = self.0.remove(0) { it } else { 0 } }
            fn has_next(&self) -> bool { !self.0.is_empty() }
        }";
    let (fixture, _) = passes_then_fails(code, ["[1,2]", "[1,2]"], ["[1,[2]]", "[1,2]"]);
    assert!(!fixture.run("bundle 1 --stdout").exits(0).stdout.contains("enum"));
}

#[test]
fn a_judges_name_is_free_in_other_problems() {
    let code = "struct Master(i32);
        fn rand7() -> i32 { 7 }
        impl Solution {
            fn twice(master: &Master) -> i32 { 2 * master.0 }
            pub fn f(n: i32) -> i32 { Self::twice(&Master(n)) + rand7() }
        }";
    passes_then_fails(code, ["1", "9"], ["2", "9"]);
}

#[test]
fn calls_of_the_judges_objects_are_counted() {
    let code =
        "impl Solution { pub fn find_in_mountain_array(target: i32, array: &MountainArray) -> i32 {
        (0..array.length()).find(|&at| array.get(at) == target).unwrap_or(-1)
    } }";
    let array = format!("{:?}", Vec::from_iter((0..150).chain([0])));
    let (_, ran) =
        passes_then_fails(code, [&format!("{array}\n99"), "99"], [&format!("{array}\n100"), "100"]);
    ran.tells("101 calls of `get`, of 100 allowed");

    let code = "impl Solution { pub fn find_secret_word(words: Vec<String>, master: &Master) {
        words.into_iter().find(|word| master.guess(word.clone()) == 6);
    } }";
    let case = |allowed| format!("\"bbbbbb\"\n[\"aaaaaa\",\"bbbbbb\"]\n{allowed}");
    let success = "You guessed the secret word correctly.";
    passes_then_fails(code, [&case(2), success], [&case(1), success]).1.tells("too many guesses");
}

#[test]
fn random_answers_must_be_possible_and_in_a_long_case_fair() {
    let code = "impl Solution { pub fn rand10() -> i32 { (rand7() + rand7()) % 10 + 1 } }";
    passes_then_fails(code, ["3", "[10,10,10]"], ["50000", "[]"]).1.tells("biased");
    let code = "struct Solution(i32);
        impl Solution { fn new(w: Vec<i32>) -> Self { Self(w[0]) } fn pick_index(&self) -> i32 { self.0 } }";
    let case = |first| format!("[\"Solution\",\"pickIndex\"]\n[[[{first},1]],[]]");
    passes_then_fails(code, [&case(1), "[null,0]"], [&case(2), "[null,0]"])
        .1
        .tells("cannot give 2");
}

#[test]
fn what_remove_element_keeps_may_come_in_any_order() {
    let code = "impl Solution { pub fn remove_element(nums: &mut Vec<i32>, _: i32) -> i32 { nums.reverse(); 2 } }";
    passes_then_fails(code, ["[3,1,2]\n3", "[1,2]"], ["[1,3,2]\n3", "[1,2]"]);
}

#[test]
fn a_case_may_be_typed_as_the_page_spells_it() {
    let code =
        "impl Solution { pub fn f(max_len: i32, s: String) -> i32 { max_len - s.len() as i32 } }";
    let typed = "Input: s = \"k = 1, ]\", maxLen = 9\nmaxLen =\n2\ns =\n'x'\n7\n\"\"\n";
    let (_, ran) = passes_then_fails(code, [typed, "1\n1\n7"], ["n = 3, t = \"\"", "4"]);
    ran.tells("expected 4, found 3");
}

#[test]
fn a_typed_checker_accepts_any_right_answer() {
    let fixture =
        solution("impl Solution { pub fn split(n: i32) -> Vec<i32> { vec![1, n.abs() - 1] } }");
    fixture.case("leetcode/1", "1", "n = 4", "[2,2]").case("leetcode/1", "2", "-4", "[-2,-2]");
    fixture.write("@leetcode/1/problem.toml", "several_answers = true");
    fixture.run("test --json").gives("verdict", "RAN RAN");
    fixture.run("new leetcode/1 --check").exits(0);
    let checker = fixture.read("@leetcode/1/check.rs");
    assert!(
        checker.contains("fn check(n: i32, result: Vec<i32>, expected: Vec<i32>)"),
        "{checker}"
    );
    fixture.write(
        "@leetcode/1/check.rs",
        &checker.replace("result != expected", "result[0] + result[1] != n"),
    );
    fixture.run("test --json").gives("verdict", "AC WA").tells("expected [-2, -2], found [1, 3]");
}

const DESCRIPTION: &str = "7. Kth Item\nEasy\nExample 1:\nInput: k = 1, nums = [5,6]\nOutput: 5\n\
    Constraints:\n1 <= k <= nums.length <= 105\n0 <= nums[i] <= 109\n";
const STARTER: &str =
    "impl Solution {\n    pub fn kth(nums: Vec<i32>, k: i32) -> i32 {\n        \n    }\n}©leetcode";

fn with_body(fixture: &Fixture, file: &str, body: &str) {
    let file = format!("@leetcode/7/{file}");
    fixture.write(&file, &fixture.read(&file).replace("todo!()", body));
}

#[test]
fn the_description_and_the_starter_code_come_in_either_order() {
    for texts in [[DESCRIPTION, STARTER], [STARTER, DESCRIPTION]] {
        let fixture = Fixture::workspace();
        let new =
            |text| fixture.write("page.txt", text).run("new leetcode/7 --from page.txt").exits(0);
        new(texts[0]).tells("run the same command again");
        assert!(!new(texts[1]).stderr.contains("warning"));
        assert_eq!(fixture.read("@leetcode/7/cases/1.in"), "[5,6]\n1\n");
        assert!(fixture.read("@leetcode/7/problem.toml").contains("nums.length <= 10^5"));
        with_body(&fixture, "main.rs", "nums[0] * k");
        new("Wrong Answer\nInput\nnums =\n[1,3]\nk =\n2\nOutput\n2\nExpected\n3\n")
            .prints("added 1 case");
        fixture.run("test --json").gives("verdict", "AC WA").tells("expected 3, found 2");
    }
}

#[test]
fn code_under_a_guessed_signature_is_kept() {
    let fixture = Fixture::workspace();
    fixture.write("page.txt", DESCRIPTION).run("new leetcode --from page.txt").exits(0);
    with_body(&fixture, "main.rs", "nums[k as usize - 1]");
    let written = fixture.read("@leetcode/7/main.rs");
    fixture.run("test").exits(0).tells("the signature is guessed");
    fixture.write("page.txt", STARTER).run("new leetcode/7 --from page.txt").tells("pub fn kth(");
    assert_eq!(fixture.read("@leetcode/7/main.rs"), written);
}

#[test]
fn stress_needs_no_generator() {
    let fixture = Fixture::workspace();
    fixture.write("page.txt", &[DESCRIPTION, STARTER].concat()).run("new leetcode --from page.txt");
    with_body(&fixture, "main.rs", "nums[(k as usize - 1).min(1)]");
    fixture.run("new leetcode/7-brute").exits(0);
    with_body(&fixture, "alt/brute.rs", "nums[k as usize - 1]");
    fixture.run("stress 7").exits(1).prints("WA");
    assert_eq!(fixture.read("@leetcode/7/cases/stress-1.in").len(), "[0,0,1]\n3\n".len());
}

#[cfg(target_os = "linux")]
#[test]
fn new_takes_only_this_problems_page_from_the_clipboard() {
    use std::os::unix::fs::PermissionsExt;

    let fixture = Fixture::workspace();
    fixture
        .write("bin/wl-paste", "#!/bin/sh\ncat clipboard.txt\n")
        .write("clipboard.txt", DESCRIPTION);
    std::fs::set_permissions(fixture.path("bin/wl-paste"), PermissionsExt::from_mode(0o755))
        .unwrap();
    let path = format!("{}:{}", fixture.path("bin").display(), std::env::var("PATH").unwrap());
    let new = |line| crate::fixture::run(fixture.command(line).env("PATH", &path), "").exits(0);
    new("new leetcode/8").prints("leetcode/8 with 0 cases");
    new("new leetcode").prints("leetcode/7 with 1 case");
    fixture.write("clipboard.txt", STARTER);
    new("new leetcode");
    assert!(fixture.read("@leetcode/7/main.rs").contains("pub fn kth("));
}
