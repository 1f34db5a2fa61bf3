//! What is made of an output, by a comparison, a checker or an interactor.

#[derive(Debug, Default)]
pub(crate) struct Ruling {
    /// Why the output is wrong, if it is.
    pub rejection: Option<String>,
    /// With a rejection, this is what a partly right output got.
    pub score: Option<f64>,
    /// What the checker or interactor said.
    pub remark: String,
    /// Whether anything could have found the output wrong.
    pub is_checked: bool,
}

/// The number in the last `Score = 123` or `score: 123` of `text`.
pub(super) fn score_in(text: &str) -> Option<f64> {
    let text = text.to_lowercase();
    text.rmatch_indices("score").find_map(|(start, word)| {
        let after = text[start + word.len()..].trim_start().strip_prefix(['=', ':'])?;
        let figure = after.split_whitespace().next()?.trim_end_matches(['.', ';']);
        figure.replace(',', "").parse().ok().filter(|score: &f64| score.is_finite())
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_last_score_counts() {
        for (text, score) in [
            ("Score = 5\nturns: 9\nScore = 1,200\n", Some(1200.0)),
            ("ok score: -0.5, well done", Some(-0.5)),
            ("score=7\nthe score is final", Some(7.0)),
            ("Score = NaN", None),
            ("scores 3", None),
        ] {
            assert_eq!(super::score_in(text), score, "{text}");
        }
    }
}
