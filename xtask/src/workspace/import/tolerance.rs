//! The error that a statement allows.

/// The words by which a sentence speaks of it.
const CUES: [&str; 3] = ["오차", "error", "tolerance"];

/// The tolerance that `statement` gives, such as 1e-9 for `절대/상대 오차는 10-9까지 허용한다`.
pub(super) fn stated_in(statement: &str) -> Option<f64> {
    let sentences = statement.lines().flat_map(|line| line.split(". ")).map(plain);
    sentences.filter(|it| CUES.iter().any(|cue| it.contains(cue))).find_map(|it| small_number(&it))
}

/// A power is copied as `10-9`, `10^{-9}`, `10⁻⁹` or `10 − 9`. All of them become the first.
fn plain(sentence: &str) -> String {
    let plain = |letter: char| match letter {
        '⁻' | '−' | '–' => Some('-'),
        '^' | '{' | '}' | '(' | ')' | '$' => None,
        _ => Some(
            "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..).find(|it| it.0 == letter).map_or(letter, |it| it.1),
        ),
    };
    let text: String = sentence.to_lowercase().chars().filter_map(plain).collect();
    text.replace("10 -", "10-").replace("10- ", "10-")
}

fn small_number(sentence: &str) -> Option<f64> {
    let figures = sentence.split(|it: char| !it.is_ascii_digit() && !"e.-".contains(it));
    figures.map(|figure| figure.trim_matches(['e', '.', '-'])).find_map(|figure| {
        let figure =
            figure.strip_prefix("10-").map_or(figure.to_owned(), |power| format!("1e-{power}"));
        figure.parse().ok().filter(|number| (1e-18..=0.1).contains(number))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_tolerance_is_read_however_it_was_copied() {
        for (statement, tolerance) in [
            (
                "A/B를 출력한다. 실제 정답과 출력값의 절대오차 또는 상대오차가 10-9 이하이면 정답이다.",
                Some(1e-9),
            ),
            ("절대/상대 오차는 $10^{-6}$까지 허용한다.", Some(1e-6)),
            ("Print 2 numbers. The error must not exceed 10⁻⁴.", Some(1e-4)),
            ("with an absolute error of at most 10 − 12", Some(1e-12)),
            ("오차는 0.001까지 허용한다.", Some(1e-3)),
            ("a relative error below 1e-7", Some(1e-7)),
            ("0.01 이상의 수가 주어진다.\n오차 없이 10개를 출력한다.", None),
            ("Print error if there are 10-20 of them.", None),
        ] {
            assert_eq!(super::stated_in(statement), tolerance, "{statement}");
        }
    }
}
