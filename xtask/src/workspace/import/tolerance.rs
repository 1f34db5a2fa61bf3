//! How far a statement lets an output differ from the answer.

use regex_lite::Regex;
use toml_edit::{DocumentMut, value};

/// The words by which a sentence speaks of an error.
const ERROR: &str = "오차|error|tolerance|誤差";
const KIND: &str = "(?<absolute>절대|absolute|絶対)|(?<relative>상대|relative|相対)";

/// These speak of one only in a sentence on the verdict.
const DIFFERENCE: &str = "차이|differ|within";

/// A kind of error that is named only to rule it out.
const DENIED_KIND: &str = r"(절대|상대) ?오차\S* ?(허용|인정)\S* ?(않|안)|\b(no|not) (the |an? )?(absolute|relative)|(absolute|relative) errors? (is|are) not (allowed|accepted|considered)";

/// Before the section on the output, an error is part of the story unless it decides the verdict.
const VERDICT: &str = "정답|(답|출력).*(허용|인정)|(answer|output).*(accept|correct|allowed)";
const OUTPUT_HEADING: &str = r"(?m)^\s*(출력|出力|output)( 형식| format| specification)?:?\s*$";

const NUMBER: &str = r"(?:(?<factor>\d+(?:\.\d+)?) ?(?:[×x*·]|\\times|\\cdot) ?)?\b10-(?<power>\d+)|(?<plain>\d+(?:\.\d+)?(?:e-\d+)?)(?<percent> ?%)?";

const ANY_ORDER: &str = r"(any|arbitrary) order|order .*(does not|doesn't) matter|(아무|임의의|어떤) ?순서|순서.{0,12}(상관 ?없|관계 ?없|무관|중요하지 않)";

/// What a statement allows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Leeway {
    absolute: Option<f64>,
    relative: Option<f64>,
    /// Something may come in any order. Which list that is, only the user can tell.
    is_unordered: bool,
}

impl Leeway {
    pub(super) fn stated_in(statement: &str) -> Self {
        let statement = plain(statement);
        let start = pattern(OUTPUT_HEADING).find(&statement).map_or(0, |heading| heading.start());
        let (story, output) = statement.split_at(start);
        let [error, difference, verdict, denied] =
            [ERROR, DIFFERENCE, VERDICT, DENIED_KIND].map(pattern);
        let rulings = sentences(output).chain(sentences(story).filter(|it| verdict.is_match(it)));
        let mut leeway =
            Self { is_unordered: pattern(ANY_ORDER).is_match(output), ..Self::default() };
        for sentence in rulings {
            let sentence = &*denied.replace_all(sentence, "");
            let weak_cue = || difference.find(sentence).filter(|_| verdict.is_match(sentence));
            if let Some(cue) = error.find(sentence).or_else(weak_cue) {
                leeway.read(sentence, cue.start());
            }
        }
        leeway
    }

    /// Takes the errors that `sentence` allows. It names one at the byte `cue`.
    fn read(&mut self, sentence: &str, cue: usize) {
        let kinds: Vec<(usize, bool)> = (pattern(KIND).captures_iter(sentence))
            .filter_map(|found| Some((found.get(0)?.start(), found.name("relative").is_some())))
            .collect();
        let numbers = small_numbers(sentence);
        let has_tolerance = self.has_tolerance();
        let mut allow = |is_relative: bool, number: &SmallNumber| {
            let is_relative = is_relative || number.is_percent;
            let kind = if is_relative { &mut self.relative } else { &mut self.absolute };
            kind.get_or_insert(number.value);
        };
        // Each kind has a number of its own if the two take turns.
        if let ([first, second], [one, other]) = (kinds.as_slice(), numbers.as_slice())
            && (one.is_power == other.is_power || pattern(ERROR).find_iter(sentence).count() == 2)
            && first.0.max(one.start) < second.0.min(other.start)
        {
            allow(first.1, one);
            allow(second.1, other);
        } else if let Some(number) =
            numbers.iter().min_by_key(|it| (!it.is_power, it.start.abs_diff(cue)))
        {
            match kinds.as_slice() {
                [] if has_tolerance => {}
                // An error of no stated kind is the plain difference.
                [] => allow(false, number),
                _ => kinds.iter().for_each(|kind| allow(kind.1, number)),
            }
        }
    }

    pub(super) fn has_tolerance(&self) -> bool {
        self.absolute.or(self.relative).is_some()
    }

    /// The keys of `problem.toml` that allow the errors, with their values.
    pub(super) fn tolerances(&self) -> Vec<(&'static str, String)> {
        let keys = match self.absolute == self.relative {
            true => vec![("float_tolerance", self.absolute)],
            false => {
                vec![("absolute_tolerance", self.absolute), ("relative_tolerance", self.relative)]
            }
        };
        keys.into_iter().filter_map(|(key, error)| Some((key, format!("{:e}", error?)))).collect()
    }

    pub(super) fn write_config(&self, document: &mut DocumentMut) {
        for (key, error) in self.tolerances() {
            if let Ok(error) = error.parse::<toml_edit::Value>() {
                document[key] = value(error);
            }
        }
        if self.is_unordered {
            document["several_answers"] = value(true);
        }
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns of this file are valid")
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(". "))
}

/// A power is copied as `10-9`, `10^{-9}`, `10⁻⁹` or `10 − 9`. All of them become the first.
fn plain(text: &str) -> String {
    let plain = |letter: char| match letter {
        '⁻' | '−' | '–' => Some('-'),
        '^' | '{' | '}' | '(' | ')' | '$' => None,
        _ => Some(
            "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..).find(|it| it.0 == letter).map_or(letter, |it| it.1),
        ),
    };
    let text: String = text.to_lowercase().chars().filter_map(plain).collect();
    text.replace("10 -", "10-").replace("10- ", "10-")
}

/// A number that could be a tolerance.
struct SmallNumber {
    start: usize,
    value: f64,
    /// Whether it is written as a power of ten, as the numbers of a story seldom are.
    is_power: bool,
    is_percent: bool,
}

fn small_numbers(sentence: &str) -> Vec<SmallNumber> {
    let number = |found: regex_lite::Captures| {
        let part = |name| found.name(name).map(|it| it.as_str());
        let is_percent = part("percent").is_some();
        let figure = match part("plain") {
            Some(plain) if is_percent => format!("{plain}e-2"),
            Some(plain) => plain.to_owned(),
            None => format!("{}e-{}", part("factor").unwrap_or("1"), part("power")?),
        };
        let value = figure.parse().ok().filter(|value| (1e-18..=0.1).contains(value))?;
        let is_power = !is_percent && figure.contains('e');
        Some(SmallNumber { start: found.get(0)?.start(), value, is_power, is_percent })
    };
    pattern(NUMBER).captures_iter(sentence).filter_map(number).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn what_a_statement_allows_is_read_however_it_was_copied() {
        for (statement, keys) in [
            (
                "A/B를 출력한다. 실제 정답과 출력값의 절대오차 또는 상대오차가 10-9 이하이면 정답이다.",
                "float_tolerance = 1e-9",
            ),
            ("절대/상대 오차는 $10^{-6}$까지 허용한다.", "float_tolerance = 1e-6"),
            ("Print 2 numbers. The error must not exceed 10⁻⁴.", "absolute_tolerance = 1e-4"),
            ("with an absolute error of at most 10 − 12", "absolute_tolerance = 1e-12"),
            ("오차는 0.001까지 허용한다.", "absolute_tolerance = 1e-3"),
            ("a relative error below 1e-7", "relative_tolerance = 1e-7"),
            ("An error of 0.5% is fine.", "relative_tolerance = 5e-3"),
            ("절대 오차는 5 × 10-3까지 허용한다.", "absolute_tolerance = 5e-3"),
            (
                "an absolute error of 10-3 or a relative error of 10-6",
                "absolute_tolerance = 1e-3, relative_tolerance = 1e-6",
            ),
            (
                "within 1e-3 absolute or 1e-6 relative error",
                "absolute_tolerance = 1e-3, relative_tolerance = 1e-6",
            ),
            (
                "The absolute error must be at most 0.001 or the relative error at most 10^-6.",
                "absolute_tolerance = 1e-3, relative_tolerance = 1e-6",
            ),
            (
                "절대 오차는 10^-4까지 허용하며, 상대 오차는 허용하지 않는다.",
                "absolute_tolerance = 1e-4",
            ),
            ("The absolute (not relative) error may be 1e-4.", "absolute_tolerance = 1e-4"),
            ("정답과의 차이가 0.001 이하이면 정답이다.", "absolute_tolerance = 1e-3"),
            (
                "Answers within 10-5 of the actual answer will be accepted.",
                "absolute_tolerance = 1e-5",
            ),
            ("Output\nCount the points within 0.01 of the line.", ""),
            ("If p is 0.05, the absolute or relative error may be 10-6.", "float_tolerance = 1e-6"),
            ("문제\n저울의 절대 오차는 0.01이다.\n출력\n무게를 출력한다.", ""),
            (
                "A scale has an error of 0.05.\nOutput\nThe relative error may be 10-6.",
                "relative_tolerance = 1e-6",
            ),
            ("절대 오차가 10-2 이하이면 정답이다.\n출력\n넓이", "absolute_tolerance = 1e-2"),
            ("0.01 이상의 수가 주어진다.\n오차 없이 10개를 출력한다.", ""),
            ("Print error if there are 10-20 of them.", ""),
            ("Output\nPrint the pairs in any order.", "several_answers = true"),
            ("출력\n출력 순서는 상관없다.", "several_answers = true"),
            ("You may visit them in any order.\nOutput\nPrint the costs.", ""),
        ] {
            let mut document = toml_edit::DocumentMut::new();
            super::Leeway::stated_in(statement).write_config(&mut document);
            assert_eq!(document.to_string().trim().replace('\n', ", "), keys, "{statement}");
        }
    }
}
