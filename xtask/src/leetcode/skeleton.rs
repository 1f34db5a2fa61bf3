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

/// A generator that prints a case for the solution in `source`.
pub(crate) fn generator(source: &str) -> String {
    let outline = Outline::read(source).unwrap_or_default();
    let entries = shapes::entries(&outline);
    let is_class = outline.is_design() && shapes::of(&outline).is_none();
    let body = match &entries[..] {
        [new, methods @ ..] if is_class => random_calls(new, methods),
        _ => {
            let given = entries.first().map_or(&[][..], |entry| &entry.parameters);
            let line = |name: &String| {
                let known = given.iter().find(|it| it.name == *name && it.owned.fits_a_case());
                let value = random_value(known.map_or(&Type::Scalar("i32"), |it| &it.owned));
                format!("    // {name}\n    println!(\"{{}}\", json(&{value}));\n")
            };
            shapes::value_names(&outline).iter().map(line).collect()
        }
    };
    let size = if body.contains("(n, ") || body.contains("..n") { "n" } else { "_n" };
    format!(
        "// Prints one case: a small one for `stress`, and one of full size for `[generated]` and `compare`.\n\n\
         use algo::generate::{{Generator, Random}};\nuse algo::leetcode::json;\n\n\
         fn main() {{\n    let mut random = Generator::from_args();\n    \
         let {size} = random.size(1..=8, 1000);\n\n{body}}}\n"
    )
}

fn random_calls(new: &Function, methods: &[&Function]) -> String {
    let arguments = |function: &Function| {
        let values =
            function.parameters.iter().map(|it| format!("json(&{})", random_value(&it.owned)));
        format!("vec![{}]", Vec::from_iter(values).join(", "))
    };
    let arm = |(index, method): (usize, &&Function)| {
        let pattern = if index + 1 == methods.len() { "_".to_owned() } else { index.to_string() };
        format!("            {pattern} => ({:?}, {}),\n", method.name, arguments(method))
    };
    format!(
        "    let mut calls: Vec<(&str, Vec<String>)> = vec![({:?}, {})];\n    for _ in 0..n {{\n        \
         calls.push(match random.range(0..{}) {{\n{}        }});\n    }}\n    \
         let lists = Vec::from_iter(calls.iter().map(|call| format!(\"[{{}}]\", call.1.join(\",\"))));\n    \
         println!(\"{{}}\", json(&Vec::from_iter(calls.iter().map(|call| call.0))));\n    \
         println!(\"[{{}}]\", lists.join(\",\"));\n",
        new.owner,
        arguments(new),
        methods.len(),
        String::from_iter(methods.iter().enumerate().map(arm))
    )
}

/// An expression for a value of that type, of the size `n`. A tree is its level order.
fn random_value(of: &Type) -> String {
    match of {
        Type::Scalar("bool") => "(random.range(0..2) == 1)".to_owned(),
        Type::Scalar("char") => "char::from(random.range(b'a'..=b'c'))".to_owned(),
        Type::Scalar("f64") => "(f64::from(random.range(1..=1000)) / 10.0)".to_owned(),
        Type::String => {
            format!("String::from_iter((0..n).map(|_| {}))", random_value(&Type::Scalar("char")))
        }
        Type::List | Type::Tree => "random.vec(n, 1..=100)".to_owned(),
        Type::Vec(item) if matches!(**item, Type::Scalar("i32" | "i64")) => {
            random_value(&Type::List)
        }
        Type::Vec(item) => format!("Vec::from_iter((0..n).map(|_| {}))", random_value(item)),
        _ => "random.range(1..=100)".to_owned(),
    }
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
