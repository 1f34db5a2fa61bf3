//! Solutions that are modules of one crate, as most LeetCode repositories keep them.

use crate::fixture::Fixture;

const LIST: &str = "
#[derive(PartialEq, Eq, Clone, Debug)]
pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
impl ListNode {
    pub fn new(val: i32) -> Self { Self { val, next: None } }
    pub fn doubled(&self) -> i32 { crate::TWO * self.val }
    pub fn for_tests(&self) { not_there() }
}
pub type Link = Option<Box<ListNode>>;
pub trait Push { fn push(self, val: i32) -> Self; }
impl Push for Link { fn push(self, val: i32) -> Self { Some(Box::new(ListNode { val, next: self })) } }
pub fn first(head: &Link) -> i32 { head.as_ref().map_or(0, |node| node.doubled()) }
fn drop<T>(_: T) { panic!() }
#[macro_export]
macro_rules! list { ($($val:expr),*) => { $crate::list::Link::None $(.push($val))* }; }
";

/// A package that does not build as a whole, and has a dependency that cannot be had.
fn package() -> Fixture {
    let fixture = Fixture::empty();
    fixture
        .write("Cargo.toml", "[package]\nname = 'all'\nedition = '2018'\n[workspace]\n[dependencies]\nno-such-crate = '9'\n")
        .write("src/lib.rs", "#[macro_use]\nmod list;\nmod problems;\nconst TWO: i32 = 2;\npub struct Solution;\n")
        .write("src/list.rs", LIST)
        .write("src/problems/mod.rs", "mod a;\nmod other;\ntrait Doubler { fn double(head: crate::list::Link) -> crate::list::Link; }\nfn zero() -> i32 { 0 }\n")
        .write("src/problems/other.rs", "pub struct Solution;\nimpl Solution { pub fn twice(n: i32) -> i32 { 2 * n } }\n")
        .write("cases/1.in", "[4,1]")
        .write("cases/1.out", "[8]");
    fixture
}

fn run(fixture: &Fixture, line: &str) -> crate::fixture::Ran {
    let mut command = fixture.command(&format!("{line} --src src/problems/a.rs --judge leetcode"));
    crate::fixture::run(command.env("XDG_CACHE_HOME", fixture.path("cache")), "")
}

#[test]
fn a_module_keeps_its_place_and_takes_the_judges_types() {
    let fixture = package();
    for code in [
        // A helper and the judge's type in one import.
        "use crate::list::{first, ListNode};\npub struct Solution {}\nimpl Solution { pub fn double(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
            Some(Box::new(ListNode::new(first(&head) + super::zero()))) } }",
        // An alias, a trait and a macro, through a glob that must not bring what is private.
        "use crate::list::*;\nuse crate::Solution;\nimpl Solution { fn double(head: Link) -> Link { let new = list![first(&head)]; drop(head); new } }",
        "use crate::list::{self, Link, Push};\nstruct Solution;\nimpl super::Doubler for Solution { fn double(head: Link) -> Link { None.push(list::first(&head)) } }",
        "pub use self::inner::Solution;\nmod inner { use super::super::other; use crate::list::{Link, Push as _};\npub struct Solution;
            impl Solution { pub fn double(head: Link) -> Link { None.push(other::Solution::twice(head?.val)) } } }",
        "use crate::list::*;\nstruct Solution;\nfn needed() -> i32 { 8 }\nimpl Solution { pub fn double() { outside() } }\n// @lc code=start
            impl Solution { pub fn double(_: Link) -> Link { use crate::list::{Push as Cons}; Cons::push(None, needed()) } }\n// @lc code=end\nfn main() { outside() }",
    ] {
        fixture.write("src/problems/a.rs", code);
        run(&fixture, "test --cases cases --json").exits(0).gives("verdict", "AC");
        let paste = run(&fixture, "bundle").exits(0).stdout;
        assert!(["struct ListNode", "for_tests", "outside"].iter().all(|it| !paste.contains(it)), "{paste}");
    }
}

#[test]
fn a_mistake_is_shown_at_its_own_line_and_an_empty_paste_is_refused() {
    let fixture = package();
    let code = "use crate::list::{\n    first,\n    ListNode,\n};\nstruct Solution;\nimpl Solution { pub fn f(n: i32) -> ListNode { n } }";
    run(fixture.write("src/problems/a.rs", code), "bundle")
        .exits(2)
        .tells("src/problems/a.rs:6:48");
    run(fixture.write("src/problems/a.rs", "pub struct Solution;"), "bundle")
        .exits(2)
        .tells("nothing for LeetCode to call");
}

#[test]
fn a_dependency_is_bundled_as_in_any_package() {
    let fixture = package();
    let manifest = "[package]\nname = 'all'\nedition = '2018'\n[workspace]\n[dependencies]\nhelp.path = 'help'\n";
    fixture
        .write("Cargo.toml", manifest)
        .write("help/Cargo.toml", "[package]\nname = 'help'\nedition = '2021'\n")
        .write("help/src/lib.rs", "pub fn eight() -> i32 { 8 }\n")
        .write("src/problems/a.rs", "use crate::{list::*, Solution};\nimpl Solution { pub fn f(_: Link) -> Link { list![help::eight()] } }");
    run(&fixture, "test --cases cases --json").exits(0).gives("verdict", "AC");
}
