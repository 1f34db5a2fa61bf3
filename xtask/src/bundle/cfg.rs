//! Settles the parts of a `cfg` predicate that Cargo knows, and leaves the rest to the judge.

use std::collections::BTreeSet;
use std::env::consts;

use ra_ap_parser::SyntaxKind::*;

use super::syntax::{CrateId, Token, lex, split_commas};
use crate::common::config::judge::Edition;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Truth {
    Known(bool),
    /// What is left of the predicate.
    Open(String),
}

/// Options that describe the target or the profile, which are the judge's to say.
pub(super) fn describes_build(name: &str) -> bool {
    name.starts_with("target_")
        || matches!(name, "unix" | "windows" | "debug_assertions" | "overflow_checks" | "panic")
}

/// Options that no judge sets.
pub(super) fn is_never_set(name: &str) -> bool {
    matches!(
        name,
        "test" | "doc" | "doctest" | "docsrs" | "miri" | "clippy" | "rustfmt" | "proc_macro"
    )
}

/// The values that describe the judges and this machine. All other platforms are exotic.
const USUAL_PLATFORMS: [(&str, &[&str]); 4] = [
    ("target_os", &["linux", "windows", "macos", consts::OS]),
    ("target_arch", &["x86_64", "x86", "aarch64", consts::ARCH]),
    ("target_env", &["gnu", "musl", "msvc", ""]),
    ("target_vendor", &["unknown", "pc", "apple"]),
];

fn is_exotic(option: &[Token]) -> bool {
    let Some(value) = option.get(2).and_then(Token::string) else { return false };
    USUAL_PLATFORMS
        .iter()
        .any(|(name, usual)| option[0].text == *name && !usual.contains(&value.as_str()))
}

/// An item that fails the build on an exotic platform.
pub(super) fn exotic_platform_error() -> String {
    let usual = all(USUAL_PLATFORMS.map(|(name, values)| {
        let values = BTreeSet::from_iter(values);
        any(values.iter().map(|value| Truth::Open(format!("{name} = {value:?}"))))
    }));
    let error = "compile_error!(\"the bundle lacks this crate's code for this platform\");";
    format!("{}{error}", usual.not().attribute())
}

/// An option as `rustc --print cfg` spells it.
pub(super) fn spelling(option: &[Token]) -> String {
    option.iter().map(|token| token.text.as_str()).collect()
}

/// Evaluates `predicate`. `option` is given the tokens of each `name` or `name = "value"` in it.
pub(super) fn evaluate(
    predicate: &[Token],
    option: &mut dyn FnMut(&[Token]) -> Option<bool>,
) -> Truth {
    let as_written = || {
        let words: Vec<&str> = predicate.iter().map(|token| token.text.as_str()).collect();
        Truth::Open(words.join(" "))
    };
    match predicate {
        [only] if matches!(only.kind, TRUE_KW | FALSE_KW) => Truth::Known(only.kind == TRUE_KW),
        [operator, open, inside @ .., _] if open.kind == L_PAREN => {
            let mut operands: Vec<Truth> =
                split_commas(inside).into_iter().map(|operand| evaluate(operand, option)).collect();
            match (operator.text.as_str(), operands.len()) {
                ("all", _) => all(operands),
                ("any", _) => any(operands),
                ("not", 1) => operands.remove(0).not(),
                _ => as_written(),
            }
        }
        [_] | [_, _, _] => option(predicate).map_or_else(as_written, Truth::Known),
        _ => as_written(),
    }
}

pub(super) fn all(operands: impl IntoIterator<Item = Truth>) -> Truth {
    combine("all", false, operands)
}

pub(super) fn any(operands: impl IntoIterator<Item = Truth>) -> Truth {
    combine("any", true, operands)
}

/// Joins operands under an operator whose value is settled by one operand that is `decisive`.
fn combine(operator: &str, decisive: bool, operands: impl IntoIterator<Item = Truth>) -> Truth {
    let mut open = Vec::new();
    for operand in operands {
        match operand {
            Truth::Known(value) if value == decisive => return operand,
            Truth::Known(_) => {}
            Truth::Open(text) => open.push(text),
        }
    }
    match open.len() {
        0 => Truth::Known(!decisive),
        1 => Truth::Open(open.remove(0)),
        _ => Truth::Open(format!("{operator}({})", open.join(", "))),
    }
}

impl Truth {
    pub const TRUE: Self = Self::Known(true);
    pub const FALSE: Self = Self::Known(false);

    pub fn not(self) -> Self {
        match self {
            Self::Known(value) => Self::Known(!value),
            Self::Open(text) => Self::Open(format!("not({text})")),
        }
    }

    pub fn and(&self, other: &Self) -> Self {
        all([self.clone(), other.clone()])
    }

    /// Whether it is true for a compiler with these options, spelt as `unix` or `target_os="linux"`.
    pub fn holds(&self, options: &[String]) -> bool {
        self.given(&mut |option| Some(options.contains(&spelling(option)))) == Self::TRUE
    }

    /// Whether it can be true only on an exotic platform.
    pub fn is_exotic(&self) -> bool {
        self.given(&mut |option| is_exotic(option).then_some(false)) == Self::FALSE
    }

    /// Whether it can be true only with debug assertions, which `--release` turns off.
    pub fn is_debug_only(&self) -> bool {
        self.given(&mut |option| (spelling(option) == "debug_assertions").then_some(false))
            == Self::FALSE
    }

    fn given(&self, option: &mut dyn FnMut(&[Token]) -> Option<bool>) -> Self {
        let Self::Open(text) = self else { return self.clone() };
        let tokens = lex(text, CrateId(0).root_source(), Edition::E2021).unwrap_or_default();
        evaluate(&tokens, option)
    }

    /// The attribute that puts an item under this condition, with a space after it.
    pub fn attribute(&self) -> String {
        match self {
            Self::Known(true) => String::new(),
            Self::Known(false) => "#[cfg(any())] ".to_owned(),
            Self::Open(text) => format!("#[cfg({text})] "),
        }
    }
}
