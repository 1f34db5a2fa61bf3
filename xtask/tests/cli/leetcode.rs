//! Each shape of LeetCode problem, with no glue from the user. Every solution here has a fault,
//! which its second case shows.

use crate::fixture::{Fixture, Ran, run};

pub fn solution(code: &str) -> Fixture {
    let fixture = Fixture::workspace();
    fixture.write("@leetcode/1/main.rs", &format!("algo::leetcode::stand_ins!();\n{code}"));
    fixture
}

#[track_caller]
pub fn passes_then_fails(code: &str, passes: [&str; 2], fails: [&str; 2]) -> (Fixture, Ran) {
    let fixture = solution(code);
    fixture.case("leetcode/1", "1", passes[0], passes[1]).case(
        "leetcode/1",
        "2",
        fails[0],
        fails[1],
    );
    let ran = fixture.run("test --json").exits(1).gives("verdict", "AC WA");
    (fixture, ran)
}

#[test]
fn scalars_with_debugging_kept_apart() {
    let code = "impl Solution {
        pub fn helper(big: i64) -> i64 { big.abs() }
        pub fn add(big: i64, small: i32, on: bool, half: f64) -> i64 {
            println!(\"looking at {small}\");
            Self::helper(big) + small as i64 + on as i64 + (2.0 * half) as i64
        }
    }";
    let passes = ["9007199254740993\n-7\ntrue\n2.50000", "9007199254740992"];
    let (fixture, ran) = passes_then_fails(code, passes, ["-1\n0\nfalse\n0", "-1"]);
    ran.tells("expected -1, found 1").tells("printed:\n        looking at 0");
    let ran = run(&mut fixture.command("run 1"), "1\n2\ntrue\n0\n5\n0\nfalse\n0")
        .exits(0)
        .tells("looking at 2");
    assert_eq!(ran.stdout, "4\n5\n");
    fixture.case("leetcode/1", "2", "1\n[2]", "3");
    fixture.run("test").exits(2).tells("cases/2.in").tells("line 2: expected i32, found `[2]`");
    fixture.case("leetcode/1", "2", "1\n2\ntrue\n0", "2, nums = [1,_]");
    fixture.run("test").exits(2).tells("the answer is not in LeetCode's format");
}

#[test]
fn floats() {
    let code = "impl Solution { pub fn third(n: i32) -> f64 { n.abs() as f64 / 3.0 } }";
    passes_then_fails(code, ["1", "0.333336"], ["-1", "-0.33333"]);
}

#[test]
fn strings_chars_and_nested_vectors() {
    let code = "impl Solution { pub fn split(words: Vec<String>, at: char) -> Vec<Vec<String>> {
        words.iter().map(|word| word.split_terminator(at).map(String::from).collect()).collect()
    } }";
    let passes = [r#"["a, ]\"\\\n,\ud83d\ude00가", ""] ",""#, r#"[["a"," ]\"\\\n","😀가"],[]]"#];
    passes_then_fails(code, passes, [r#"["a,"] ",""#, r#"[["a",""]]"#]);
}

#[test]
fn lists() {
    let code = "type Link = Option<Box<ListNode>>;
        impl Solution { pub fn last(mut lists: Vec<Link>) -> Link { lists.pop()??.next } }";
    passes_then_fails(code, ["[[9],[1,2,3]]\n[[]]\n[]", "[2,3]\n[]\n[]"], ["[[1]]", "[1]"]);
}

#[test]
fn trees() {
    let code = "use std::rc::Rc; use std::cell::RefCell;
        impl Solution { pub fn right(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
            root?.borrow().right.clone()
        } }";
    passes_then_fails(
        code,
        ["[1,null,2,3,4,null,5]\n[]", "[2,3,4,null,5]\n[]"],
        ["[1,null,2,3]", "[2,null,3]"],
    );
}

#[test]
fn in_place() {
    let code =
        "impl Solution { pub fn turn(by: i32, s: &mut Vec<char>) { s.rotate_left(by as usize) } }";
    passes_then_fails(
        code,
        [r#"1 ["a","\""]"#, r#"["\"","a"]"#],
        [r#"1 ["a","b","c"]"#, r#"["c","a","b"]"#],
    );
}

#[test]
fn in_place_with_a_length() {
    let code =
        "impl Solution { pub fn keep(nums: &mut Vec<i32>, k: i32) -> i32 { nums.reverse(); k } }";
    let (_, ran) = passes_then_fails(code, ["[1,2,3]\n2", "[3,2]"], ["[1]\n2", "[1]"]);
    ran.tells("a length of 2");
    passes_then_fails(code, ["[1,2,3]\n2", "2"], ["[1,2,3]\n1", "2"]);
}

#[test]
fn design_classes() {
    let code = "struct Sum(i32);
        impl Sum { fn new() -> Self { Sum(0) } fn add(&mut self, n: i32) { self.0 += n } }
        struct LRUTally { sum: Sum, count: i32 }
        impl LRUTally {
            fn new(start: Vec<i32>) -> Self { Self { sum: Sum::new(), count: start.len() as i32 } }
            fn add_one(&mut self, n: i32) { self.parts().0.add(n); self.count += 1 }
            fn get_mean(&self) -> f64 { (self.sum.0 / self.count) as f64 }
            fn parts(&mut self) -> (&mut Sum, i32) { (&mut self.sum, self.count) }
        }";
    let calls = |n| format!("[\"LRUTally\",\"addOne\",\"getMean\"]\n[[[0]],[{n}],[]]");
    let (fixture, ran) =
        passes_then_fails(code, [&calls(4), "[null,null,2.0]"], [&calls(3), "[null,null,1.50000]"]);
    ran.tells("at [2]: expected 1.5, found 1.0");
    fixture.case("leetcode/1", "2", "[\"LRUTally\",\"getMode\"]\n[[[]],[]]", "[null,0]");
    fixture.run("test").exits(2).tells("`getMode`, which the solution does not have");
}

#[test]
fn a_design_class_may_be_called_solution() {
    let code = "struct Solution(i32);
        impl Solution { fn new(n: i32) -> Self { Solution(n) } fn reset(&self) -> i32 { self.0.abs() } }";
    let calls = |n| format!("[\"Solution\",\"reset\"]\n[[{n}],[]]");
    passes_then_fails(code, [&calls(1), "[null,1]"], [&calls(-1), "[null,-1]"]);
}

#[test]
fn stand_ins_of_ones_own_give_way_to_the_judges() {
    let fixture = Fixture::workspace();
    let code = "struct Solution;
        impl Solution {
            fn isBadVersion(&self, _: i32) -> bool { true }
            pub fn first_bad_version(&self, n: i32) -> i32 { (1..=n).find(|&v| self.isBadVersion(v)).unwrap() }
        }
        fn main() {}";
    fixture.write("@leetcode/1/main.rs", code).case("leetcode/1", "1", "5\n4", "4");
    let code = "pub struct Solution {}
        unsafe fn guess(_: i32) -> i32 { 0 }
        impl Solution { unsafe fn guessNumber(n: i32) -> i32 { (1..=n).find(|&x| unsafe { guess(x) } == 0).unwrap() } }";
    fixture.write("@leetcode/2/main.rs", code).case("leetcode/2", "1", "10\n6", "6");
    fixture.run("test --json").exits(0).gives("verdict", "AC AC");
}

#[test]
fn the_judges_own_functions() {
    let code = "impl Solution { pub fn first_bad_version(&self, n: i32) -> i32 {
        (2..=n).find(|&version| self.isBadVersion(version)).unwrap()
    } }";
    passes_then_fails(code, ["5\n4", "4"], ["5\n1", "1"]);
    let code = "impl Solution { unsafe fn guessNumber(n: i32) -> i32 {
        (1..n).find(|&num| unsafe { guess(num) } < 1).map_or(0, |num| num + 100 * unsafe { guess(n) })
    } }";
    passes_then_fails(code, ["10\n6", "-94"], ["10\n10", "10"]);
}

#[test]
fn panics_and_unknown_types_are_explained() {
    let fixture =
        solution("impl Solution {\n    pub fn first(nums: Vec<i32>) -> i32 { nums[0] }\n}");
    fixture.case("leetcode/1", "1", "[]", "0");
    fixture.run("test").exits(1).prints("RE ").prints("leetcode/1/main.rs:3:");
    let fixture = solution("impl Solution { pub fn first(pair: (i32, i32)) -> i32 { pair.0 } }");
    fixture
        .run("test --json")
        .exits(1)
        .gives("verdict", "CE")
        .tells("`first` takes or returns a type");
}

#[test]
fn deep_nesting_is_refused_and_overflows_no_stack() {
    let deep = format!("{}n{}", "(".repeat(50_000), ")".repeat(50_000));
    let fixture =
        solution(&format!("impl Solution {{ pub fn f(n: i32) -> i32 {{ todo!(); {deep} }} }}"));
    fixture.run("test").exits(2).tells("nest deeper than the limit");
}
