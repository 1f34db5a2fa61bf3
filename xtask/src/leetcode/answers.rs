//! Comparing results in LeetCode's text, which is JSON.

use std::cmp::Ordering;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::Value;

use super::chance;
use super::shapes::{self, PREFIX, Rule};
use crate::common::config::problem::{AnyOrder, Finding, Rules, Tolerance};
use crate::common::text::{cut, spelled};

/// What LeetCode allows for a float.
const TOLERANCE: Tolerance = Tolerance::either(1e-5);

pub(super) const SEVERAL_ANSWERS: &str = "this problem allows several answers, so one that differs from the expected one gets RAN\n\
     help: `pasteup new PROBLEM --check` adds a checker on the typed arguments and result";

fn parse(text: &[u8]) -> serde_json::Result<Vec<Value>> {
    serde_json::Deserializer::from_slice(text).into_iter().collect()
}

/// What to make of the results in `output`. `shape` is what the driver reported.
pub(super) fn finding(
    shape: &str,
    input: &Path,
    output: &Path,
    answer: Option<&Path>,
    rules: &Rules,
) -> Result<Finding> {
    let rule = shapes::rule(shape);
    let output = fs::read(output)?;
    if let Rule::Says(sentence) = rule {
        let says_it = spelled(&output).trim().split('\n').all(|line| line == sentence);
        return Ok(if says_it {
            Finding::Right
        } else {
            Finding::Wrong(format!("expected `{sentence}`"))
        });
    } else if let Some(verdict) = by_chance(rule, &fs::read(input)?, &output) {
        return Ok(verdict.map_or_else(Finding::Wrong, |()| Finding::Right));
    }
    let any_order = if rule == Rule::AnyOrder { Some(AnyOrder::Outer) } else { rules.any_order };
    let Some(answer) = answer.map(fs::read).transpose()? else {
        return Ok(Finding::Undecided(String::new()));
    };
    let output = (shape == PREFIX).then(|| lengths(&answer, &output)).flatten().unwrap_or(output);
    let Some(cause) = difference(&answer, &output, &Rules { any_order, ..*rules })? else {
        return Ok(Finding::Right);
    };
    if rules.several_answers {
        return Ok(Finding::Undecided(SEVERAL_ANSWERS.to_owned()));
    }
    // Only where the statement leaves the order open at all.
    let nested = Rules { any_order: Some(AnyOrder::Nested), ..*rules };
    let passes_nested =
        any_order.is_some() && matches!(difference(&answer, &output, &nested), Ok(None));
    let note = "\nnote: only the inner lists' order differs; if the statement allows that, put any_order = \"nested\" in problem.toml";
    Ok(Finding::Wrong(cause + if passes_nested { note } else { "" }))
}

/// The lengths of the lists in `output`, if `answer` has only lengths, as some pages give.
fn lengths(answer: &[u8], output: &[u8]) -> Option<Vec<u8>> {
    parse(answer).ok().filter(|answers| answers.iter().all(Value::is_u64))?;
    let length = |items: &Value| Some(format!("{}\n", items.as_array()?.len()));
    parse(output).ok()?.iter().map(length).collect::<Option<String>>().map(String::into_bytes)
}

/// The verdict on a problem with random answers, where the expected one is just one of many.
fn by_chance(rule: Rule, input: &[u8], output: &[u8]) -> Option<Result<(), String>> {
    let is_random = rule == Rule::UniformToTen || chance::may_be_random(input);
    let input = super::text::arguments(
        is_random
            .then(|| str::from_utf8(input).ok())??
            .trim_start_matches("Input")
            .trim_start_matches(':'),
    );
    let values = input
        .ok()?
        .iter()
        .map(|it| serde_json::from_str(&it.value).ok())
        .collect::<Option<Vec<Value>>>()?;
    let results = parse(output).ok().filter(|results| !results.is_empty())?;
    let verdicts: Option<Vec<_>> = match rule {
        Rule::UniformToTen => (values.iter().zip(&results))
            .map(|(count, result)| Some(chance::uniform_to_ten(count.as_u64()? as usize, result)))
            .collect(),
        _ => (values.chunks_exact(2).zip(&results))
            .map(|(case, result)| chance::design(&case[0], &case[1], result))
            .collect(),
    };
    verdicts.filter(|all| all.len() == results.len()).map(|all| all.into_iter().collect())
}

/// The first difference between the two texts, described, or `None` if `output` is right.
fn difference(answer: &[u8], output: &[u8], rules: &Rules) -> Result<Option<String>> {
    if answer.trim_ascii() == output.trim_ascii() {
        return Ok(None);
    }
    let mut expected = parse(answer).map_err(|cause| {
        anyhow!(
            "the answer is not in LeetCode's format: {cause}\n\
             help: it holds only the value, such as [1,2] or \"text\""
        )
    })?;
    let Ok(mut found) = parse(output) else {
        return Ok(Some("the result is not a value that LeetCode can print".to_owned()));
    };
    if expected.len() != found.len() {
        return Ok(Some(format!("expected {} results, found {}", expected.len(), found.len())));
    }
    let leaves_match = |expected: &Value, found: &Value| match (expected, found) {
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => {
            let tolerance = rules.tolerance.unwrap_or(TOLERANCE);
            a.as_f64().zip(b.as_f64()).is_some_and(|(a, b)| tolerance.allows(a, b))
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
        Value::String(word) if rules.ignore_case => (2, 0.0, word.to_lowercase()),
        other => (3, 0.0, other.to_string()),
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

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(rules: &Rules, answer: &str, output: &str) -> bool {
        difference(answer.as_bytes(), output.as_bytes(), rules).unwrap().is_none()
    }

    #[test]
    fn values_are_compared_and_not_their_text() {
        let exact = Rules::default();
        let any_case = Rules { ignore_case: true, ..exact };
        let outer = Rules { any_order: Some(AnyOrder::Outer), ..exact };
        let nested = Rules { any_order: Some(AnyOrder::Nested), ..exact };
        let rows: [(Rules, &str, &str, &[&str]); 7] = [
            (exact, "[1, 2]\n", "[1,2]", &["[2,1]", "[1]", "[1,2,3]", "", "[1,2]\n[1,2]", "["]),
            (exact, "9007199254740993", "9007199254740993", &["9007199254740992"]),
            (exact, "[null,2.0]", "[null,2.00001]", &["[null,2.00003]", "[0,2.00000]"]),
            (exact, r#""a b\u00e9""#, r#""a bé""#, &[r#""a  bé""#, r#""A bé""#]),
            (any_case, r#""a""#, r#""A""#, &[r#""b""#]),
            (outer, "[[1,2],[3]]", "[[3],[1,2]]", &["[[3],[2,1]]", "[[3],[3]]"]),
            (nested, "[[1,2],[3]]", "[[3],[2,1]]", &["[[2],[1,3]]"]),
        ];
        for (rules, answer, right, wrong) in rows {
            assert!(accepts(&rules, answer, right), "{answer} {right}");
            assert!(!wrong.iter().any(|output| accepts(&rules, answer, output)), "{answer}");
        }
    }
}
