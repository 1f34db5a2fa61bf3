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
pub(crate) use words::{Comparison, lines_match};

use crate::common::config::problem::Rules;

/// Holds the file `output` against the file `answer`.
pub(crate) fn compare(answer: &Path, output: &Path, rules: &Rules) -> Result<Comparison> {
    if stream::identical(answer, output)? {
        return Ok(Comparison::default());
    } else if rules.any_order.is_none() {
        return Ok(stream::compare(answer, output, rules)?);
    }
    let files = [answer, output];
    Ok(match multiset::imbalance(files, rules)? {
        None => Comparison::default(),
        Some(Imbalance::EmptyLines(difference)) => Comparison::differing(difference),
        Some(Imbalance::Group(_)) if sorted::can_help(files, rules)? => {
            // An output that has kept the answer's order needs no sorting.
            let strict = Rules { tokens: items::are_words(rules), ..*rules };
            match stream::compare(answer, output, &strict)? {
                right @ Comparison { difference: None, loose_integer: None } => right,
                _ => sorted::compare(answer, output, rules)?,
            }
        }
        Some(Imbalance::Group(group)) => {
            Comparison::differing(multiset::surplus(files, rules, group)?)
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::config::problem::AnyOrder;

    const LINES: Rules = Rules {
        tokens: false,
        ignore_case: false,
        float_tolerance: None,
        any_order: None,
        several_answers: false,
    };
    const TOKENS: Rules = Rules { tokens: true, ..LINES };
    const CLOSE: Rules = Rules { float_tolerance: Some(1e-3), ..LINES };
    const ANY_CASE: Rules = Rules { ignore_case: true, ..LINES };
    const OUTER: Rules = Rules { any_order: Some(AnyOrder::Outer), ..LINES };
    const NESTED: Rules = Rules { any_order: Some(AnyOrder::Nested), ..LINES };

    fn judged(rules: Rules, answer: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> Comparison {
        let folder = tempfile::tempdir().unwrap();
        let files = ["answer", "output"].map(|name| folder.path().join(name));
        std::fs::write(&files[0], answer).unwrap();
        std::fs::write(&files[1], output).unwrap();
        super::compare(&files[0], &files[1], &rules).unwrap()
    }

    fn compare(rules: Rules, answer: &str, output: &str) -> Option<String> {
        judged(rules, answer, output).difference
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
    fn any_order_differs_from_lines_only_in_the_order() {
        let close = Rules { float_tolerance: Some(1e-6), ..OUTER };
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
            let said = judged(rules, b"\xb0\xa1 0.5\n", b"\xb0\xa2 0.5\n").difference.unwrap();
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
        let rules = Rules { float_tolerance: Some(0.15), ..OUTER };
        for _ in 0..1000 {
            let count = rng.usize(1..=6);
            let [expected, mut found] =
                [(); 2].map(|()| Vec::from_iter((0..count).map(|_| [(); 3].map(|()| rng.u8(..4)))));
            let text = |rows: &[[u8; 3]]| {
                String::from_iter(rows.iter().map(|[a, b, c]| format!("0.{a} 0.{b} 0.{c}\n")))
            };
            let is_right = compare(rules, &text(&expected), &text(&found)).is_none();
            assert_eq!(is_right, can_pair(&expected, &mut found), "{expected:?} {found:?}");
            accepted += usize::from(is_right);
        }
        assert!((50..950).contains(&accepted), "{accepted}");
    }

    #[test]
    fn many_blocks_and_items_longer_than_the_buffer() {
        let close = Rules { float_tolerance: Some(1e-6), ..OUTER };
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
            let close = Rules { float_tolerance: Some(1e-6), ..rules };
            hold(&[
                (rules, &answer, &format!("7 {long}"), &[&wrong]),
                (close, &answer, &format!("7.0 {long}"), &[&wrong]),
            ]);
        }
    }

    #[test]
    fn an_integer_that_passes_only_by_the_tolerance_is_noted() {
        for order in [LINES, OUTER, NESTED] {
            let rules = Rules { float_tolerance: Some(1e-6), ..order };
            let loose = |answer, output| judged(rules, answer, output).loose_integer;
            assert_eq!(
                loose("1000000007", "1000000008"),
                Some(["1000000007", "1000000008"].map(String::from))
            );
            assert!(loose("9007199254740993", "9007199254740992.0").is_some());
            assert_eq!(
                [loose("2", "1.9999999"), loose("2", "2.000"), loose("0", "-0.0")],
                [None, None, None]
            );
        }
    }

    #[test]
    fn an_excerpt_holds_whole_letters() {
        for lead in ["", "a", "ab", "a b "] {
            let long = format!("{lead}{}", "가".repeat(200));
            let said =
                compare(LINES, &format!("{long}나{long}"), &format!("{long}다{long}")).unwrap();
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
