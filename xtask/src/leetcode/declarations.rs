//! What LeetCode declares around a solution. The bundler and the driver both take it from here.

use super::shapes;
use super::signatures::Outline;
use super::types::Type;
use crate::bundle::Declared;

const SOLUTION: &str = "pub struct Solution;\n";
const NODES: &str = include_str!("../../templates/leetcode/declarations.rs");
const NESTED_INTEGER: &str = "
#[derive(Debug, PartialEq, Eq)]
pub enum NestedInteger {
    Int(i32),
    List(Vec<NestedInteger>),
}
";

/// The names that the judge declares for the solution in `source`.
pub(super) fn around(source: &str) -> Declared {
    let own = Outline::read(source).unwrap_or_default();
    let text = if own.has_solution_class() { "" } else { SOLUTION }.to_owned() + &for_problem(&own);
    let outline = Outline::read(&(text + "fn main() {}")).unwrap_or_default();
    Declared {
        types: outline.types.into_iter().collect(),
        functions: outline.functions.into_iter().map(|it| (it.owner, it.name)).collect(),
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
