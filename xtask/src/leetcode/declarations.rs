//! What LeetCode declares around a solution. The bundler and the driver both take it from here.

use super::shapes;
use super::signatures::Outline;
use super::types::Type;

const SOLUTION: &str = "pub struct Solution;\n";
const NODES: &str = include_str!("../../templates/leetcode/declarations.rs");
const NESTED_INTEGER: &str = "
#[derive(Debug, PartialEq, Eq)]
pub enum NestedInteger {
    Int(i32),
    List(Vec<NestedInteger>),
}
";

/// The crates and modules that the judge's own code may name at the top level.
pub(crate) const TAKEN_MODULES: [&str; 8] =
    ["io", "std", "core", "rand", "regex", "itertools", "serde", "serde_json"];

/// What the judge's own code probably imports at the top level.
pub(crate) const IMPORTS: [&str; 3] = ["io", "BufRead", "Write"];

/// The names that the judge declares for one solution. Its own items of those names are stand-ins.
#[derive(Default)]
pub(crate) struct Declared(Outline);

impl Declared {
    pub(crate) fn around(source: &str) -> Self {
        let text = SOLUTION.to_owned() + &for_problem(&Outline::read(source).unwrap_or_default());
        Self(Outline::read(&(text + "fn main() {}")).unwrap_or_default())
    }

    pub(crate) fn types(&self) -> impl Iterator<Item = &str> {
        self.0.types.iter().map(String::as_str)
    }

    pub(crate) fn has_type(&self, name: &str) -> bool {
        self.0.types.contains(name)
    }

    /// `owner` is empty for a free function.
    pub(crate) fn has_function(&self, owner: &str, name: &str) -> bool {
        self.0.function(owner, name).is_some()
    }
}

/// Whether the judge passes or takes a `NestedInteger`.
pub(super) fn has_nested_integer(solution: &Outline) -> bool {
    let checker = solution.function("", "check");
    let mut types = shapes::entries(solution).into_iter().chain(checker).flat_map(|it| it.types());
    types.any(|it| *it.innermost() == Type::Nested)
}

fn for_problem(solution: &Outline) -> String {
    let nested = if has_nested_integer(solution) { NESTED_INTEGER } else { "" };
    let special = shapes::of(solution).map_or("", |(shape, _)| shape.declarations);
    [NODES, nested, special, "\n"].concat()
}

/// What the judge declares beside a bundle with this outline, apart from `main`.
pub(super) fn beside(bundle: &Outline) -> String {
    // A few design problems call their class `Solution`.
    let solution = if bundle.types.contains("Solution") { "" } else { SOLUTION };
    solution.to_owned() + &for_problem(bundle)
}

/// What to put after `bundle` so that it compiles as it does on the judge.
pub(crate) fn for_compile_check(bundle: &str) -> String {
    // The compiler says best what is wrong with a text that does not parse.
    beside(&Outline::read(bundle).unwrap_or_default()) + "fn main() {}\n"
}
