//! Comparing whole values: LeetCode's JSON, and lines that may come in any order.

use std::cmp::Ordering;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::Value;

use super::{AnyOrder, Rules, is_close, number};
use crate::text::cut;

/// What LeetCode allows for a float.
const LEETCODE_TOLERANCE: f64 = 1e-5;

pub(super) fn json_difference(
    answer: &Path,
    output: &Path,
    rules: &Rules,
) -> Result<Option<String>> {
    let parse = |bytes: &[u8]| -> serde_json::Result<Vec<Value>> {
        serde_json::Deserializer::from_slice(bytes).into_iter().collect()
    };
    let mut expected = parse(&fs::read(answer)?).map_err(|cause| {
        anyhow!(
            "the answer is not in LeetCode's format: {cause}\n\
             help: it holds only the value, such as [1,2] or \"text\""
        )
    })?;
    let Ok(mut found) = parse(&fs::read(output)?) else {
        return Ok(Some("the result is not a value that LeetCode can print".to_owned()));
    };
    if expected.len() != found.len() {
        return Ok(Some(format!("expected {} results, found {}", expected.len(), found.len())));
    }
    let leaves_match = |expected: &Value, found: &Value| match (expected, found) {
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => {
            let tolerance = rules.float_tolerance.unwrap_or(LEETCODE_TOLERANCE);
            a.as_f64().zip(b.as_f64()).is_some_and(|(a, b)| is_close(a, b, tolerance))
        }
        (Value::String(a), Value::String(b)) if rules.ignore_case => {
            a.to_lowercase() == b.to_lowercase()
        }
        _ => expected == found,
    };
    Ok(expected.iter_mut().zip(&mut found).find_map(|(expected, found)| {
        let depth = match rules.any_order {
            None => 0,
            Some(AnyOrder::Outer) => 1,
            Some(AnyOrder::Nested) => usize::MAX,
        };
        sort(expected, depth, rules);
        sort(found, depth, rules);
        let (path, wanted, got) = first_mismatch(expected, found, &leaves_match)?;
        let show = |value: Option<&Value>| {
            value.map_or("the end".to_owned(), |value| cut(&value.to_string(), 80))
        };
        let cause = format!("expected {}, found {}", show(wanted), show(got));
        let sorted = if depth > 0 { " when sorted" } else { "" };
        let (expected, found) = (show(Some(expected)), show(Some(found)));
        Some(match path.as_str() {
            "" => cause,
            _ => format!("at {path}{sorted}: {cause}\nexpected | {expected}\n   found | {found}"),
        })
    }))
}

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
