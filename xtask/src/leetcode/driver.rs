//! The `main` that runs a solution or a typed checker, derived from its signatures.
//!
//! `call` says how that program is run.

use anyhow::{Context, Result, bail, ensure};

use super::signatures::{Function, Outline, Parameter, plain};
use super::types::Type;
use super::{declarations, shapes, skeleton, starter_signature};
use crate::bundle::Ending;

/// These share one module, and build on Rust 1.70 as on edition 2024.
const RUNTIME: &str = concat!(
    include_str!("../../templates/leetcode/run.rs"),
    include_str!("../../templates/leetcode/case.rs"),
    include_str!("../../templates/leetcode/values.rs"),
);
const NESTED_INTEGER: &str = include_str!("../../templates/leetcode/nested_integer.rs");

const TYPES_HELP: &str = "help: keep the starter code's types: numbers, bool, char, String, Vec, \
     Option<Box<ListNode>>, Option<Rc<RefCell<TreeNode>>> and NestedInteger";

/// The driver for `bundle`, whose solution's own text is `source`. It calls the functions of
/// `signature`, or with none those that look like the judge's.
pub(super) fn driver(bundle: &str, source: &str, signature: Option<Outline>) -> Result<Ending> {
    // What is declared is read from the bundle, which has lost the solution's stand-ins.
    let own = Outline::read(bundle)?;
    let (outline, calls) =
        (signature.as_ref().unwrap_or(&own), signature.as_ref().map(starter_signature::calls));
    let mut warning = (signature.is_none() && skeleton::is_guessed(source)).then(|| {
        "the signature is guessed from the examples, and LeetCode may call another\n\
         help: copy the starter code, and run `pasteup new` for this problem again"
            .to_owned()
    });
    let shape = shapes::of(outline);
    let body = match shape {
        Some((shape, entry)) => shape.call(&callee(entry)),
        None if outline.is_design() => design(outline)?,
        None => {
            let candidates = outline.entry_points(|_| true);
            if let [entry, other, ..] = &candidates[..] {
                warning = Some(format!(
                    "taking `{}` as the function that LeetCode calls, and not `{}`\n\
                     help: make only that function `pub`",
                    entry.name, other.name
                ));
            }
            function(candidates[0])?
        }
    };
    let returns_length = |entry: &&Function| entry.in_place().is_some() && entry.returns.is_some();
    let otherwise = if shapes::entries(outline).first().is_some_and(returns_length) {
        shapes::PREFIX
    } else {
        ""
    };
    let name = shape.map_or(otherwise, |(shape, _)| shape.name);
    let names = plain_names(&shapes::value_names(outline));
    let main = format!("run({name:?}, &{names:?}, |case| unsafe {{\n{body}\n}})");
    let calls = calls.map_or(String::new(), |calls| {
        format!("#[allow(warnings)]\nconst _: fn() = || {{\nuse ::std::{{cell::RefCell, rc::Rc}};\n{calls}}};\n")
    });
    Ok(Ending { text: calls + &program(&own, &main), warning })
}

/// Whether `source` is a checker on typed arguments: a function `check`, with no `main`.
pub(crate) fn is_typed_checker(source: &str) -> bool {
    Outline::read(source)
        .is_ok_and(|it| it.function("", "check").is_some() && it.function("", "main").is_none())
}

/// The code to put after the bundle of a typed checker.
pub(crate) fn checker_driver(bundle: &str) -> Result<String> {
    let outline = Outline::read(bundle)?;
    let check = outline.function("", "check").context("there is no function `check`")?;
    let [arguments @ .., result, expected] = &check.parameters[..] else {
        bail!("`check` must take the solution's arguments, its result and the expected result");
    };
    ensure!(
        check.parameters.iter().all(|parameter| parameter.owned.fits_a_case()),
        "`check` takes a type that LeetCode's cases do not have\n{TYPES_HELP}"
    );
    let (reads, mut passed) = read_arguments(arguments, "value");
    for (file, Parameter { owned, passing, .. }) in [("output", result), ("answer", expected)] {
        passed += &format!("{passing}{file}.value::<{}>(), ", owned.in_solution());
    }
    let names = plain_names(arguments.iter().map(|parameter| &parameter.name));
    let main = format!(
        "run_checker(&{names:?}, |case, output, answer| {{\n{reads} Finding::fault(super::check({passed})) }})"
    );
    Ok(program(&outline, &main))
}

fn plain_names<'a>(names: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    names.into_iter().map(|name| plain(name)).collect()
}

/// The judge's declarations, the runtime, and a `main` that runs `call` inside the runtime's module,
/// where none of the solution's constants can hide a variable.
fn program(outline: &Outline, call: &str) -> String {
    let nested = if declarations::has_nested_integer(outline) { NESTED_INTEGER } else { "" };
    // The judge calls from the top level, where these are in scope.
    let import = |path: &String| match path.split("::").next() {
        Some("crate" | "std") => format!("use {path} as _;\n"),
        _ => format!("use super::{path} as _;\n"),
    };
    let traits = String::from_iter(outline.traits.iter().map(import));
    format!(
        "\n{}\n#[allow(warnings)]\nmod pasteup_driver {{\n{RUNTIME}\n{nested}\n{traits}\
         pub fn main() {{ {call} }}\n}}\nfn main() {{ pasteup_driver::main() }}\n",
        declarations::beside(outline)
    )
}

fn callee(function: &Function) -> String {
    let receiver = if function.receiver.is_some() { " {}." } else { "::" };
    format!("super::Solution{receiver}{}", function.name)
}

/// Statements that read the arguments with the case's method `reader`, and the list that passes them.
fn read_arguments(parameters: &[Parameter], reader: &str) -> (String, String) {
    let (mut reads, mut passed) = (String::new(), String::new());
    let first_tree = parameters.iter().position(|parameter| parameter.owned == Type::Tree);
    for (index, Parameter { owned, passing, .. }) in parameters.iter().enumerate() {
        let read = match first_tree {
            Some(first) if first < index && *owned == Type::Tree && reader == "value" => {
                format!("case.tree_or_node(&value_{first})")
            }
            _ => format!("case.{reader}()"),
        };
        reads += &format!("let mut value_{index}: {} = {read};\n", owned.in_solution());
        passed += &format!("{passing}value_{index}, ");
    }
    (reads, passed)
}

fn function(entry: &Function) -> Result<String> {
    ensure!(
        entry.types().all(Type::fits_a_case),
        "`{}` takes or returns a type that LeetCode's cases do not have\n{TYPES_HELP}",
        entry.name
    );
    let (reads, passed) = read_arguments(&entry.parameters, "value");
    let result = match (entry.in_place(), &entry.returns) {
        (Some(index), None) => format!("text(&value_{index})"),
        (Some(index), Some(_)) => format!("text(&prefix(value_{index}, result))"),
        (None, Some(Type::Tree)) => "case.tree_text(&result)".to_owned(),
        (None, _) => "text(&result)".to_owned(),
    };
    Ok(format!("{reads}let result = {}({passed});\n{result}", callee(entry)))
}

/// Offers every struct that a case could make and call; the case names the one that it wants.
fn design(outline: &Outline) -> Result<String> {
    let mut classes = String::new();
    for (new, methods) in outline.classes() {
        let mut calls = String::new();
        for Function { name, parameters, .. } in methods {
            let (reads, passed) = read_arguments(parameters, "argument");
            calls += &format!(
                "{:?} => {{ {reads} case.end_call(); text(&object.{name}({passed})) }}\n",
                plain(name)
            );
        }
        let (class, (reads, passed)) = (&new.owner, read_arguments(&new.parameters, "argument"));
        classes += &format!(
            "{:?} => {{ {reads} case.end_call();\n\
             let mut object = super::{class}::new({passed});\n\
             case.calls(|case, name| match name {{\n{calls} _ => case.unknown(),\n}}) }}\n",
            plain(class)
        );
    }
    ensure!(
        !classes.is_empty(),
        "there is nothing for LeetCode to call\n\
         help: write the starter code's `impl Solution`, or its struct with `new` and methods"
    );
    Ok(format!("match case.class().as_str() {{\n{classes} _ => case.unknown(),\n}}"))
}
