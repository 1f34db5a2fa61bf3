//! What LeetCode declares around a solution. The bundler and the driver both take it from here.

use std::sync::LazyLock;

use super::signatures::Outline;

const NODES: &str = include_str!("../../templates/leetcode/declarations.rs");
const SOLUTION: &str = "pub struct Solution;\n";

const IS_BAD_VERSION: &str = "impl Solution {
    fn isBadVersion(&self, version: i32) -> bool { version >= PASTEUP_HIDDEN.with(|it| it.get()) }
}\n";
const GUESS: &str =
    "unsafe fn guess(num: i32) -> i32 { PASTEUP_HIDDEN.with(|it| it.get()).cmp(&num) as i32 }\n";
const HIDDEN: &str = "::std::thread_local! {
    static PASTEUP_HIDDEN: ::std::cell::Cell<i32> = ::std::cell::Cell::new(0);
}\n";

/// The crates and modules that the judge's own code may name at the top level.
pub(crate) const TAKEN_MODULES: [&str; 8] =
    ["io", "std", "core", "rand", "regex", "itertools", "serde", "serde_json"];

/// What the judge's own code probably imports at the top level.
pub(crate) const IMPORTS: [&str; 3] = ["io", "BufRead", "Write"];

static TYPES: LazyLock<Outline> = LazyLock::new(|| {
    Outline::read(&[SOLUTION, NODES, IS_BAD_VERSION].concat()).unwrap_or_default()
});

/// The types that the judge declares.
pub(crate) fn types() -> impl Iterator<Item = &'static str> {
    TYPES.declared.iter().map(String::as_str)
}

/// Whether the judge gives its type `owner` the function `name`.
pub(crate) fn has_method(owner: &str, name: &str) -> bool {
    TYPES.has_method(owner, name)
}

/// What the judge declares beside a solution with this outline, apart from `main`.
pub(super) fn beside(solution: &Outline) -> String {
    let mut text = [NODES, HIDDEN].concat();
    // A few design problems call their class `Solution`.
    if !solution.declared.contains("Solution") {
        text += SOLUTION;
        text += IS_BAD_VERSION;
    }
    if !solution.declared.contains("guess") {
        text += GUESS;
    }
    text
}

/// What to put after `bundle` so that it compiles as it does on the judge.
pub(crate) fn for_compile_check(bundle: &str) -> String {
    // The compiler says best what is wrong with a text that does not parse.
    beside(&Outline::read(bundle).unwrap_or_default()) + "fn main() {}\n"
}
