//! Writes functions with no bodies: for a guessed signature, a second method, or a checker.

use super::shapes;
use super::signatures::{Function, Outline, Parameter};
use super::types::Type;

/// The comment that stands above a guessed signature.
pub(super) const GUESSED: &str =
    "// Guessed from the examples. Copy the starter code, and run `pasteup new` again.\n";

pub(crate) fn is_guessed(source: &str) -> bool {
    source.contains(GUESSED.trim_end())
}

/// Starter code for `functions`, which have one owner.
pub(super) fn starter_code(functions: &[&Function]) -> Option<String> {
    let owner = &functions.first()?.owner;
    let is_class = functions.iter().any(|function| function.name == "new");
    let class = if is_class { format!("struct {owner} {{}}\n\n") } else { String::new() };
    let members: Vec<String> =
        functions.iter().map(|function| member(function, is_class)).collect();
    Some(format!("{}{class}impl {owner} {{\n{}}}\n", imports(functions), members.join("\n")))
}

/// Starter code with the signatures of the solution in `source`.
pub(crate) fn like_solution(source: &str) -> Option<String> {
    let outline = Outline::read(source).ok()?;
    let mut functions = shapes::entries(&outline);
    match functions.first()?.owner.as_str() {
        "Solution" if !outline.is_design() => functions.truncate(1),
        class => {
            let is_called =
                |it: &&Function| it.name == "new" || it.receiver.is_some() && it.fits_a_case();
            functions = outline.functions_of(class).filter(is_called).collect();
        }
    }
    starter_code(&functions)
}

/// A typed checker for the solution in `source`, if that is a plain function.
pub(crate) fn checker(source: &str) -> Option<String> {
    let outline = Outline::read(source).ok()?;
    let entry = *shapes::entries(&outline).first()?;
    if outline.is_design() || !entry.fits_a_case() || entry.receiver.is_some() {
        return None;
    }
    let in_place = entry.in_place().map(|index| &entry.parameters[index].owned);
    let result = in_place.or(entry.returns.as_ref())?;
    let arguments = entry.parameters.iter().map(|it| (it.name.as_str(), &it.owned));
    let all = arguments.chain([("result", result), ("expected", result)]);
    let all: Vec<String> = all.map(|(name, it)| format!("{name}: {}", it.in_solution())).collect();
    Some(format!(
        "algo::leetcode::stand_ins!();\n\n{}\
         /// Says why `result` is wrong, if it is. `expected` is one right answer.\n\
         fn check({}) -> Result<(), String> {{\n    \
             if result != expected {{\n        \
                 return Err(format!(\"expected {{expected:?}}, found {{result:?}}\"));\n    \
             }}\n    Ok(())\n}}\n",
        imports(&[entry]),
        all.join(", ")
    ))
}

fn imports(functions: &[&Function]) -> &'static str {
    let has_tree =
        functions.iter().flat_map(|it| it.types()).any(|it| *it.innermost() == Type::Tree);
    if has_tree { "use std::cell::RefCell;\nuse std::rc::Rc;\n\n" } else { "" }
}

fn member(function: &Function, is_class: bool) -> String {
    let spell = |it: &Parameter| format!("{}: {}{}", it.name, it.passing, it.owned.in_solution());
    let receiver = function.receiver.map(str::to_owned);
    let list: Vec<String> =
        receiver.into_iter().chain(function.parameters.iter().map(spell)).collect();
    let returns = function.returns.as_ref().map(|it| format!(" -> {}", it.in_solution()));
    format!(
        "    {}{}fn {}({}){} {{\n        todo!()\n    }}\n",
        if is_class { "" } else { "pub " },
        if function.is_unsafe { "unsafe " } else { "" },
        function.name,
        list.join(", "),
        returns.unwrap_or_default()
    )
}
