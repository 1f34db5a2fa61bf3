//! LeetCode's Rust starter code, which may stand before or after the text of the page.

use super::skeleton;

const STAND_INS: &str = "algo::leetcode::stand_ins!();\n\n";
const PLACEHOLDER: &str = include_str!("../../templates/leetcode/solution.rs");

/// What a package of LeetCode solutions adds to its manifest.
pub(crate) const LINTS: &str = include_str!("../../templates/leetcode/lints.toml");

/// The code of a new solution.
pub(crate) fn solution(starter_code: Option<&str>) -> String {
    format!("{STAND_INS}{}", starter_code.unwrap_or(PLACEHOLDER))
}

/// `source` from its stand-ins on, which leaves out a user's template.
pub(crate) fn without_opening(source: &str) -> &str {
    &source[source.find(STAND_INS.trim_end_matches(['(', ')', ';', '\n'])).unwrap_or(0)..]
}

/// What stands before the code of `source`, if pasteup made that code up and nobody has changed it.
pub(super) fn before_made_up_code(source: &str) -> Option<&str> {
    let (opening, code) = source.split_at(source.find(STAND_INS)? + STAND_INS.len());
    let is = |made: &str| {
        let tokens = |text: &str| text.replace(|it: char| it.is_whitespace() || it == ',', "");
        tokens(code) == tokens(made)
    };
    let guessed = skeleton::like_solution(code).map(|made| skeleton::GUESSED.to_owned() + &made);
    (is(PLACEHOLDER) || guessed.is_some_and(|guessed| is(&guessed))).then_some(opening)
}

/// Whether every function in `source` is still a `todo!()`.
pub(crate) fn is_untouched(source: &str) -> bool {
    let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    // A mark that outlasts the blanks tells `fn f` from a name that holds those letters.
    let mut code: String = lines.map(|line| line.replace("fn ", "fn\0")).collect();
    code.retain(|letter| !letter.is_whitespace());
    let mut bodies = code.split("fn\0").skip(1).map(|it| it.split_once('{')).peekable();
    bodies.peek().is_some()
        && bodies.all(|body| body.is_some_and(|(_, body)| body.starts_with("todo!()}")))
}

/// The starter code, tidied so that it compiles, and the lines that are not part of it.
pub(super) fn split(text: &str) -> (Option<String>, Vec<&str>) {
    let (mut code, mut prose): (Vec<String>, _) = (Vec::new(), Vec::new());
    let mut depth = 0;
    for line in text.lines() {
        let bare = line.trim();
        if ["//", "/*", "* ", "*/"].iter().any(|start| bare.starts_with(start)) || bare == "*" {
            continue;
        }
        let item = bare.trim_start_matches("pub ");
        let opens_item = ["impl ", "struct "].iter().any(|start| item.starts_with(start))
            && item.contains(['{', ';']);
        let is_import = item.starts_with("use std::") && item.ends_with(';');
        if depth == 0 && !opens_item && !is_import {
            prose.push(line);
            continue;
        }
        if bare.is_empty() {
            continue;
        }
        let last = code.last().map_or("", |last| last.trim());
        let starts_function = |line: &str| line.split_whitespace().take(3).any(|word| word == "fn");
        if bare == "}" && last.ends_with('{') && starts_function(last) {
            code.push("        todo!()".to_owned());
        } else if !last.is_empty()
            && (depth == 0 && opens_item || last == "}" && starts_function(bare))
        {
            code.push(String::new());
        }
        match bare.strip_suffix('}').map(str::trim_end) {
            Some(start) if start.ends_with('{') && starts_function(start) => {
                code.push(format!("    {start} todo!() }}"))
            }
            _ => code.push(line.trim_end().to_owned()),
        }
        depth = (depth + bare.matches('{').count()).saturating_sub(bare.matches('}').count());
    }
    let code = code.iter().any(|line| line.contains("fn ")).then(|| code.join("\n") + "\n");
    (code, prose)
}
