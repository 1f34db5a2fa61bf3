//! Comparing lines that may come in any order.

use std::cmp::Ordering;
use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use super::{AnyOrder, Rules, number};
use crate::text::cut;

/// Compares two texts as lists of lines, each a list of words.
pub(super) fn unordered_difference(
    answer: &Path,
    output: &Path,
    rules: &Rules,
) -> Result<Option<String>> {
    let nested = rules.any_order == Some(AnyOrder::Nested);
    let read = |path: &Path| -> Result<Vec<Value>> {
        let text = String::from_utf8_lossy(&fs::read(path)?).into_owned();
        let words = |line: &str| line.split_ascii_whitespace().collect::<Value>();
        let mut items: Vec<Value> = if rules.tokens && !nested {
            text.split_ascii_whitespace().map(words).collect()
        } else {
            text.trim_ascii_end().lines().map(words).collect()
        };
        items.iter_mut().for_each(|item| sort(item, usize::from(nested), rules));
        items.sort_by(|a, b| order(a, b, rules));
        Ok(items)
    };
    let (expected, found) = (read(answer)?, read(output)?);
    let words_match = |a: &Value, b: &Value| {
        a.as_str()
            .zip(b.as_str())
            .is_some_and(|(a, b)| rules.words_match(a.as_bytes(), b.as_bytes()))
    };
    let same = expected
        .iter()
        .zip(&found)
        .take_while(|(a, b)| first_mismatch(a, b, &words_match).is_none());
    let same = same.count();
    let show = |line: &Value| {
        let words: Vec<_> =
            line.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        cut(&words.join(" "), 80)
    };
    let missing = |line| format!("in any order: `{}` is missing", show(line));
    let extra = |line| format!("in any order: `{}` is one too many", show(line));
    Ok(match (expected.get(same), found.get(same)) {
        (Some(wanted), Some(got)) if order(got, wanted, rules).is_lt() => Some(extra(got)),
        (Some(wanted), _) => Some(missing(wanted)),
        (None, got) => got.map(extra),
    })
}

/// Sorts the lists in the top `depth` levels of `value`.
fn sort(value: &mut Value, depth: usize, rules: &Rules) {
    if let (Value::Array(items), 1..) = (value, depth) {
        items.iter_mut().for_each(|item| sort(item, depth - 1, rules));
        items.sort_by(|a, b| order(a, b, rules));
    }
}

/// A total order that puts values that match each other side by side.
fn order(a: &Value, b: &Value, rules: &Rules) -> Ordering {
    let key = |value: &Value| match value {
        Value::Array(_) => (0, 0.0, String::new()),
        Value::Number(figure) => (1, figure.as_f64().unwrap_or(0.0), figure.to_string()),
        Value::String(word) => match rules.float_tolerance.and_then(|_| number(word)) {
            Some(figure) => (2, figure, String::new()),
            None => (3, 0.0, if rules.ignore_case { word.to_lowercase() } else { word.clone() }),
        },
        other => (4, 0.0, other.to_string()),
    };
    if let (Value::Array(a), Value::Array(b)) = (a, b) {
        let first = a.iter().zip(b).map(|(a, b)| order(a, b, rules)).find(|order| order.is_ne());
        return first.unwrap_or(a.len().cmp(&b.len()));
    }
    let (a, b) = (key(a), key(b));
    a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)).then_with(|| a.2.cmp(&b.2))
}

/// Where the two first differ, such as `[2][0]`, and what each has there.
fn first_mismatch<'a>(
    expected: &'a Value,
    found: &'a Value,
    leaves_match: &impl Fn(&Value, &Value) -> bool,
) -> Option<(String, Option<&'a Value>, Option<&'a Value>)> {
    let (Value::Array(wanted), Value::Array(got)) = (expected, found) else {
        return (!leaves_match(expected, found))
            .then(|| (String::new(), Some(expected), Some(found)));
    };
    (0..wanted.len().max(got.len())).find_map(|index| {
        let (path, wanted, got) = match (wanted.get(index), got.get(index)) {
            (Some(wanted), Some(got)) => first_mismatch(wanted, got, leaves_match)?,
            (wanted, got) => (String::new(), wanted, got),
        };
        Some((format!("[{index}]{path}"), wanted, got))
    })
}
