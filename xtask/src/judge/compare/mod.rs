//! Holding an output against the answer, by a problem's rules.

mod stream;
mod values;

use std::path::Path;

use anyhow::Result;

use crate::settings::{AnyOrder, Rules};

impl Rules {
    fn words_match(&self, expected: &[u8], found: &[u8]) -> bool {
        if expected == found {
            return true;
        }
        let (Ok(expected), Ok(found)) = (str::from_utf8(expected), str::from_utf8(found)) else {
            return false;
        };
        let close = || Some(is_close(number(expected)?, number(found)?, self.float_tolerance?));
        self.ignore_case && expected.to_lowercase() == found.to_lowercase() || close() == Some(true)
    }
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

pub(crate) fn is_close(expected: f64, found: f64, tolerance: f64) -> bool {
    // The last term keeps an error of exactly the tolerance from failing by a rounding.
    (expected - found).abs() <= (tolerance + 2.0 * f64::EPSILON) * expected.abs().max(1.0)
}

/// The first difference between the two files, described, or `None` if `output` is right.
pub(crate) fn difference(answer: &Path, output: &Path, rules: &Rules) -> Result<Option<String>> {
    if stream::identical(answer, output)? {
        Ok(None)
    } else if rules.any_order.is_some() {
        values::unordered_difference(answer, output, rules)
    } else {
        Ok(stream::difference(answer, output, rules)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINES: Rules =
        Rules { tokens: false, ignore_case: false, float_tolerance: None, any_order: None };
    const TOKENS: Rules = Rules { tokens: true, ..LINES };
    const CLOSE: Rules = Rules { float_tolerance: Some(1e-3), ..LINES };
    const ANY_CASE: Rules = Rules { ignore_case: true, ..LINES };
    const OUTER: Rules = Rules { any_order: Some(AnyOrder::Outer), ..LINES };
    const NESTED: Rules = Rules { any_order: Some(AnyOrder::Nested), ..LINES };

    fn compare(rules: Rules, answer: &str, output: &str) -> Option<String> {
        let folder = tempfile::tempdir().unwrap();
        let files = ["answer", "output"].map(|name| folder.path().join(name));
        std::fs::write(&files[0], answer).unwrap();
        std::fs::write(&files[1], output).unwrap();
        difference(&files[0], &files[1], &rules).unwrap()
    }

    /// A row is the rules, the answer, a right output and some wrong ones.
    fn hold(rows: &[(Rules, &str, &str, &[&str])]) {
        for &(rules, answer, right, wrong) in rows {
            assert_eq!(compare(rules, answer, right), None, "{answer:?} {right:?}");
            for output in wrong {
                assert!(compare(rules, answer, output).is_some(), "{answer:?} {output:?}");
            }
        }
    }

    #[test]
    fn programs() {
        let unordered_tokens = Rules { tokens: true, ..OUTER };
        let all = Rules { ignore_case: true, float_tolerance: Some(1e-3), ..NESTED };
        hold(&[
            (LINES, "1 2\n3\n", "1 2 \t\r\n3\n\n", &["1  2\n3", "1\t2\n3", " 1 2\n3", "1 2 3"]),
            (LINES, "1\n\n2\n", "1\n \n2", &["1\n2\n", "\n1\n\n2\n", "1\n", "1\n\n2\n3", ""]),
            (LINES, "", " \n", &["0"]),
            (TOKENS, "1 2\n3\n", "\n1\n2  3", &["12 3", "1 2", "1 2 3 4", "1 2 03"]),
            (ANY_CASE, "YES É\n", "yes é", &["yess é"]),
            (
                CLOSE,
                "x 0.5 2000\n",
                "x 0.501 2001.5",
                &["x 0.502 2000", "x NaN 2000", "y 0.5 2000"],
            ),
            (CLOSE, "1\n", "1e0", &["inf", "1e999"]),
            (OUTER, "1 2\n3\n3\n", "3\n1 2 \n3", &["2 1\n3\n3", "1 2\n1 2\n3", "1 2\n3"]),
            (unordered_tokens, "1 2 3\n", "3\n1 2", &["1 2 2"]),
            (NESTED, "1 2\n3 4\n", "4 3\n2 1\n", &["1 3\n2 4\n"]),
            (all, "a B 10 9.9\n", "b 9.9001 A 9.9999", &["a b 10 10"]),
        ]);
    }

    #[test]
    fn a_word_longer_than_the_buffer_is_one_word() {
        let word = "7".repeat(1 << 16);
        let (whole, right) = (format!("{word}{word}1\n"), format!("{word}{word}1"));
        let (split, changed) = (format!("{word} {word}1"), format!("{word}{word}2"));
        hold(&[(TOKENS, &whole, &right, &[&split, &changed])]);
    }

    #[test]
    fn a_difference_is_shown_in_its_line() {
        let said = compare(LINES, "a\nb c d\n", "a\nb x d\n").unwrap();
        let expected =
            "line 2, word 2: expected `c`, found `x`\nexpected | b c d\n   found | b x d";
        assert_eq!(said, expected);
    }
}
