//! Values as a page spells them: JSON, give or take quotes, commas and names.

use anyhow::{Result, anyhow};

use super::signatures::plain;
use crate::common::text::cut;

/// A value in LeetCode's own text, with the name that it was given.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Argument {
    pub name: Option<String>,
    pub value: String,
}

/// The values of `nums = [1, 2], k = 3`, or of lines with one each.
pub(super) fn arguments(mut text: &str) -> Result<Vec<Argument>> {
    let mut arguments = Vec::new();
    while !text.trim().is_empty() {
        let (name, rest) = name(text);
        let (value, rest) = value(rest)?;
        arguments.push(Argument { name: name.map(str::to_owned), value });
        text = rest.trim_start().trim_start_matches([',', '，', ';', '.', '。']);
    }
    Ok(arguments)
}

/// Puts the arguments that have one of `names` at its place. The others keep their order.
pub(super) fn arrange(arguments: &mut Vec<Argument>, names: &[String]) {
    if arguments.len() != names.len() {
        return;
    }
    let mut take = |name: &String| {
        let is_named = |it: &Argument| it.name.as_deref().map(plain) == Some(plain(name));
        Some(arguments.remove(arguments.iter().position(is_named)?))
    };
    let named: Vec<Option<Argument>> = names.iter().map(&mut take).collect();
    let mut others = std::mem::take(arguments).into_iter();
    arguments.extend(named.into_iter().filter_map(|named| named.or_else(|| others.next())));
}

/// The `name =` that `text` may start with, and the rest.
pub(super) fn name(text: &str) -> (Option<&str>, &str) {
    let text = text.trim_start();
    let after = text.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_');
    match after.trim_start().strip_prefix(['=', ':']) {
        Some(rest) => (Some(&text[..text.len() - after.len()]), rest),
        None => (None, text),
    }
}

/// The value that `text` starts with, as JSON without blanks, and the text after it. Numbers keep
/// their spelling, and `_` is `null`.
pub(super) fn value(text: &str) -> Result<(String, &str)> {
    let text = text.trim_start();
    let refusal = || anyhow!("`{}` is not a value", cut(text.lines().next().unwrap_or(""), 40));
    let (mut json, mut rest, mut depth) = (String::new(), text, 0);
    while json.is_empty() || depth > 0 {
        rest = rest.trim_start();
        let first = rest.chars().next().ok_or_else(refusal)?;
        let mut length = first.len_utf8();
        // Pages leave out commas at the ends of lines, and put some before a bracket.
        if !matches!(first, ']' | ',' | '，') && !json.is_empty() && !json.ends_with('[') {
            json.push(',');
        }
        match first {
            ',' | '，' if depth > 0 => {}
            '[' | ']' => {
                depth += if first == '[' { 1 } else { -1 };
                json.push(first);
            }
            '"' | '\'' | '“' | '‘' => length = string(rest, &mut json).ok_or_else(refusal)?,
            _ => {
                let in_word = |it: char| it.is_ascii_alphanumeric() || "+-._".contains(it);
                let word = rest.split(|it| !in_word(it)).next().unwrap_or("").trim_end_matches('.');
                if word.is_empty() {
                    return Err(refusal());
                }
                json += &word.to_lowercase().replace('_', "null").replace("none", "null");
                length = word.len();
            }
        }
        rest = &rest[length..];
    }
    serde_json::from_str::<serde_json::Value>(&json).map_err(|_| refusal())?;
    Ok((json, rest))
}

/// Adds the quoted string that `text` starts with to `json`, and returns its length in `text`.
fn string(text: &str, json: &mut String) -> Option<usize> {
    let mut letters = text.char_indices();
    let closer = match letters.next()?.1 {
        '“' => '”',
        '‘' => '’',
        same => same,
    };
    json.push('"');
    loop {
        match letters.next()? {
            (at, letter) if letter == closer => {
                json.push('"');
                return Some(at + letter.len_utf8());
            }
            (_, '\\') => json.extend(['\\', letters.next()?.1]),
            (_, '"') => json.push_str("\\\""),
            (_, '\t') => json.push_str("\\t"),
            (_, letter) => json.push(letter),
        }
    }
}
