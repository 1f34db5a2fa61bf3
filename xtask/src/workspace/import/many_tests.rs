//! Telling from the samples that an input starts with the number of tests that it holds.

/// Whether that is plain: in every sample the first line is a count, the rest falls into that many
/// tests of one layout, and the answer has a line for each.
pub(crate) fn has_many_tests(samples: &[(String, String)]) -> bool {
    let counts: Option<Vec<usize>> =
        samples.iter().map(|(input, answer)| count(input, answer)).collect();
    counts.is_some_and(|counts| counts.iter().any(|&count| count > 1))
}

fn count(input: &str, answer: &str) -> Option<usize> {
    let [input, mut answer] = [input, answer]
        .map(|text| Vec::from_iter(text.lines().map(str::trim).filter(|it| !it.is_empty())));
    let (first, rest) = input.split_first()?;
    let count = first.parse().ok().filter(|&count| count > 0 && answer.len() == count)?;
    let length =
        Some(rest.len() / count).filter(|&length| length > 0 && rest.len() % count == 0)?;
    let words = |test: &[&str]| test[0].split_whitespace().count();
    let is_regular = rest.chunks(length).all(|test| words(test) == words(rest));
    // A list that is to be sorted or reversed, and a grid that is drawn on, look the same.
    let mut sorted = rest.to_vec();
    sorted.sort_unstable();
    answer.sort_unstable();
    let is_square = |lines: &[&str]| {
        lines.iter().all(|it| it.len() == count || it.split_whitespace().count() == count)
    };
    let is_grid = length == 1 && is_square(rest) && is_square(&answer);
    (is_regular && (count == 1 || sorted != answer && !is_grid)).then_some(count)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_count_with_an_answer_for_each_test_is_plain() {
        for (samples, expected) in [
            (&[("3\n1 2\n3 4\n5 6\n", "3\n7\n11\n")][..], true),
            (&[("2\n3\n1 2 3\n\n1\n7\n", "YES\nNO\n"), ("1\n1\n1\n", "NO\n")], true),
            (&[("3\n1 2\n3 4\n5 6\n", "21\n")], false),
            (&[("3\n5\n1\n2\n", "1\n2\n5\n")], false),
            (&[("3\n..#\n#..\n...\n", "12#\n#21\n110\n")], false),
            (&[("1\n5\n", "6\n")], false),
            (&[("2\n5\n6\n", "6\n7\n"), ("2\n1\n1\n", "-1\n")], false),
            (&[("2\n", "1\n2\n"), ("0\n", "")], false),
            (&[], false),
        ] {
            let samples =
                Vec::from_iter(samples.iter().map(|it| (it.0.to_owned(), it.1.to_owned())));
            assert_eq!(super::has_many_tests(&samples), expected, "{samples:?}");
        }
    }
}
