//! The `signature` in `problem.toml`: the starter code's functions without their bodies.

use std::path::Path;

use anyhow::{Result, ensure};
use regex_lite::Regex;

use super::signatures::{Function, Outline};
use super::starter_code;
use crate::common::config::problem::ProblemConfig;

/// The key's text for tidied starter code, unless somebody has written in that.
pub(super) fn of_starter_code(code: &str) -> Option<String> {
    let body = Regex::new(r"\s*\{\s*todo!\(\)\s*\}").ok()?;
    let blocks = &code[code.find("impl ").filter(|_| starter_code::is_untouched(code))?..];
    Some(body.replace_all(blocks, ";").replace("\n\n", "\n"))
}

/// The functions that the judge calls, if the problem of the solution at `source` records them.
pub(super) fn beside(source: &Path) -> Result<Option<Outline>> {
    let folder = source.ancestors().skip(1).find(|folder| !folder.ends_with("alt"));
    let config = ProblemConfig::default().with_file(&folder.unwrap_or(source).join("problem.toml"));
    config?.signature.as_deref().map(read).transpose()
}

/// One that is typed by hand may lack the `impl Solution`, and the semicolons.
fn read(signature: &str) -> Result<Outline> {
    let ended = |line: &str| {
        let is_open = line.contains("fn ") && !line.trim_end().ends_with([';', '{', '}', '(', ',']);
        format!("{line}{}\n", if is_open { ";" } else { "" })
    };
    let mut text: String = signature.lines().map(ended).collect();
    if !text.contains("impl ") {
        text = format!("impl Solution {{\n{text}}}");
    }
    let mut outline = Outline::read(&text).unwrap_or_default();
    ensure!(
        !outline.functions.is_empty(),
        "`signature` in problem.toml is not Rust\n\
         help: write it as the starter code has it, such as \"pub fn add(a: i32, b: i32) -> i32\""
    );
    let classes = outline.functions.iter().filter(|it| it.name == "new");
    outline.types = classes.map(|new| new.owner.clone()).collect();
    Ok(outline)
}

/// Code that compiles only if each function of `signature` can be called as the judge calls it.
pub(super) fn calls(signature: &Outline) -> String {
    signature.functions.iter().filter_map(call).collect()
}

fn call(function: &Function) -> Option<String> {
    let Function { owner, name, .. } = function;
    let mut parameters = Vec::from_iter(function.receiver.map(|_| format!("mut it: {owner}")));
    let typed = function.parameters.iter().zip(0..);
    parameters
        .extend(typed.map(|(it, n)| format!("a{n}: {}{}", it.passing, it.owned.in_solution())));
    let arguments = Vec::from_iter((0..function.parameters.len()).map(|n| format!("a{n}")));
    let callee = if function.receiver.is_some() { "it.".to_owned() } else { format!("{owner}::") };
    let returns = function.returns.as_ref().map_or("_".to_owned(), |it| it.in_solution());
    let returns = if returns == "Self" { owner } else { &returns };
    (!function.types().any(|it| it.in_solution().contains('_'))).then(|| {
        format!(
            "let _ = |{}| unsafe {{\n\
             let _: {returns} = {callee}{name}({}); // LeetCode's call, by `signature` in problem.toml\n}};\n",
            parameters.join(", "),
            arguments.join(", ")
        )
    })
}
