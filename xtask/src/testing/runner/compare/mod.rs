//! Holding an output against the answer, by a problem's rules.

mod items;
mod multiset;
mod pairing;
mod sorted;
mod stream;
mod words;

use std::path::Path;

use anyhow::Result;
use multiset::Imbalance;
pub(crate) use words::lines_match;

use crate::common::config::problem::Rules;

/// The first difference between the files, described. `None` means that `output` is right.
pub(crate) fn compare(answer: &Path, output: &Path, rules: &Rules) -> Result<Option<String>> {
    if stream::identical(answer, output)? {
        return Ok(None);
    } else if rules.any_order.is_none() {
        return Ok(stream::compare(answer, output, rules)?);
    }
    let files = [answer, output];
    Ok(match multiset::imbalance(files, rules)? {
        None => None,
        Some(Imbalance::EmptyLines(difference)) => Some(difference),
        Some(Imbalance::Group(_)) if sorted::can_help(files, rules)? => {
            // An output that has kept the answer's order needs no sorting.
            let strict = Rules { tokens: items::are_words(rules), ..*rules };
            match stream::compare(answer, output, &strict)? {
                None => None,
                _ => sorted::compare(answer, output, rules)?,
            }
        }
        Some(Imbalance::Group(group)) => Some(multiset::surplus(files, rules, group)?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::config::problem::{AnyOrder, Tolerance};

    const LINES: Rules = Rules {
        tokens: false,
        ignore_case: false,
        tolerance: None,
        any_order: None,
        several_answers: false,
    };
    const TOKENS: Rules = Rules { tokens: true, ..LINES };
    const CLOSE: Rules = Rules { tolerance: Some(Tolerance::either(1e-3)), ..LINES };
    const ANY_CASE: Rules = Rules { ignore_case: true, ..LINES };
    const OUTER: Rules = Rules { any_order: Some(AnyOrder::Outer), ..LINES };
    const NESTED: Rules = Rules { any_order: Some(AnyOrder::Nested), ..LINES };

    fn compare(rules: Rules, answer: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> Option<String> {
        let folder = tempfile::tempdir().unwrap();
        let files = ["answer", "output"].map(|name| folder.path().join(name));
        std::fs::write(&files[0], answer).unwrap();
        std::fs::write(&files[1], output).unwrap();
        super::compare(&files[0], &files[1], &rules).unwrap()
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
        let all = Rules { ignore_case: true, tolerance: Some(Tolerance::either(1e-3)), ..NESTED };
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
    fn any_order_differs_from_lines_only_in_the_order() {
        let close = Rules { tolerance: Some(Tolerance::either(1e-6)), ..OUTER };
        hold(&[
            (
                close,
                "1.0 5\n1.0 3\n",
                "0.9999999 5\n1.0000001 3\n",
                &["1.0 5\n1.0 5", "1.0 5", "1.0  5\n1 3"],
            ),
            (OUTER, "1 2\n3\n", "3 \n1 2\n\n", &["3\n1  2", "3\n 1 2", "3\n1\t2", "3\n\n1 2"]),
            (NESTED, "1 2\n3\n", "3\n2 1 ", &["3\n2  1", " 3\n2 1"]),
            (OUTER, "\n1\n1 2\n", "1\n1 2\n\n", &["1\n1 2\n", "\n\n1\n1 2\n"]),
            (OUTER, "1\n2\n\n", "2\n\n1\n", &["\n2\n\n1\n"]),
        ]);
        for rules in [OUTER, NESTED, close, Rules { ignore_case: true, ..OUTER }] {
            let said = compare(rules, b"\xb0\xa1 0.5\n", b"\xb0\xa2 0.5\n").unwrap();
            assert!(said.contains("\\xB0\\xA"), "{said}");
        }
    }

    #[test]
    fn any_order_with_a_tolerance_agrees_with_trying_every_order() {
        fn can_pair(expected: &[[u8; 3]], found: &mut [[u8; 3]]) -> bool {
            let Some((first, rest)) = expected.split_first() else { return true };
            (0..found.len()).any(|index| {
                let mut found = found.to_vec();
                found.swap(0, index);
                first.iter().zip(found[0]).all(|(a, b)| a.abs_diff(b) <= 1)
                    && can_pair(rest, &mut found[1..])
            })
        }
        let (mut rng, mut accepted) = (fastrand::Rng::with_seed(1), 0);
        let rules = Rules { tolerance: Some(Tolerance::either(0.15)), ..OUTER };
        for _ in 0..1000 {
            let count = rng.usize(1..=6);
            let [expected, mut found] =
                [(); 2].map(|()| Vec::from_iter((0..count).map(|_| [(); 3].map(|()| rng.u8(..4)))));
            let text = |rows: &[[u8; 3]]| {
                String::from_iter(rows.iter().map(|[a, b, c]| format!("0.{a} 0.{b} 0.{c}\n")))
            };
            let is_right = compare(rules, text(&expected), text(&found)).is_none();
            assert_eq!(is_right, can_pair(&expected, &mut found), "{expected:?} {found:?}");
            accepted += usize::from(is_right);
        }
        assert!((50..950).contains(&accepted), "{accepted}");
    }

    #[test]
    fn many_blocks_and_items_longer_than_the_buffer() {
        let close = Rules { tolerance: Some(Tolerance::either(1e-6)), ..OUTER };
        // Sorting puts the two lines of each pair in different orders on the two sides.
        let pairs = |low: &str, high: &str| {
            String::from_iter((1..3000).map(|it| format!("{it}.{low} a\n{it}.{high} b\n")))
        };
        let (answer, right) = (pairs("5", "5000001"), pairs("5000001", "5"));
        let reversed = String::from_iter(right.split_inclusive('\n').rev());
        let changed = reversed.replace("\n1500.5 b", "\n1500.5 a");
        hold(&[(close, &answer, &reversed, &[&changed, &(right + "3000.5 a")])]);
        let said = compare(close, &answer, &changed).unwrap();
        assert!(said.contains("`1500.5") && said.ends_with(" a` is one too many"), "{said}");

        let long = "0.5 ".repeat(1 << 15);
        let (answer, wrong) = (format!("{long}7\n"), format!("7 7 {long}"));
        for rules in [NESTED, Rules { tokens: true, ..OUTER }] {
            let close = Rules { tolerance: Some(Tolerance::either(1e-6)), ..rules };
            hold(&[
                (rules, &answer, &format!("7 {long}"), &[&wrong]),
                (close, &answer, &format!("7.0 {long}"), &[&wrong]),
            ]);
        }
    }

    #[test]
    fn another_integer_is_wrong_under_any_tolerance() {
        for order in [LINES, OUTER, NESTED] {
            let rules = Rules { tolerance: Some(Tolerance::either(1e-6)), ..order };
            hold(&[
                (rules, "1000000007 0.5", "1000000007 0.5000001", &["1000000008 0.5"]),
                (rules, "9007199254740993", "9007199254740993.0", &["9007199254740992.0"]),
                (rules, "2 0", "1.9999999 -0.0", &["2 1"]),
                (rules, "1000000007.0", "1000000008", &["1000002007"]),
            ]);
        }
        // Sorted order would pair the two integers.
        let rules = Rules { tolerance: Some(Tolerance::either(1e-6)), ..OUTER };
        let answer = "1000000001\n1000000003.5\n";
        hold(&[(rules, answer, "1000000002\n1000000004.5\n", &["1000000002\n1000000004\n"])]);
    }

    #[test]
    fn each_kind_of_tolerance_allows_only_its_own_error() {
        let only = |absolute, relative| Rules {
            tolerance: Some(Tolerance { absolute, relative }),
            ..LINES
        };
        hold(&[
            (only(1e-3, 0.0), "2000.0 0", "2000.001 -0.001", &["2000.002 0", "2000.0 0.002"]),
            (only(0.0, 1e-3), "2000.0 0.01", "2002 0.01001", &["2003 0.01", "2000.0 0.0101"]),
            (only(0.0, 1e-3), "0.0", "-0", &["1e-30"]),
        ]);
    }

    #[test]
    fn an_excerpt_holds_whole_letters() {
        for lead in ["", "a", "ab", "a b "] {
            let long = format!("{lead}{}", "가".repeat(200));
            let said =
                compare(LINES, format!("{long}나{long}"), format!("{long}다{long}")).unwrap();
            assert!(said.contains("가나") && !said.contains(['\\', '\u{fffd}']), "{said}");
        }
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
