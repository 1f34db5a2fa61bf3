//! How far a wrong output is from its answer.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use super::compare::{compare, lines_match};
use super::referee::Referee;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::common::config::judge::Shape;
use crate::common::config::problem::{AnyOrder, Rules, Tolerance};
use crate::common::text::size;

/// Other rules are tried on files up to this size, and lines up to this length are counted.
const MAX_BYTES: u64 = 4 << 20;

impl Referee {
    /// The answer that `trial` was found to differ from, where no helper or driver had a say.
    fn missed_answer<'a>(&self, trial: &'a Trial) -> Option<&'a Path> {
        let has_helper =
            self.checker.is_some() || self.interactor.is_some() || self.shape != Shape::Program;
        trial.answer.as_deref().filter(|_| trial.verdict == Verdict::WrongAnswer && !has_helper)
    }

    /// The line of `problem.toml` with which the output of `trial` would pass.
    pub(crate) fn near_miss(&self, trial: &Trial) -> Option<&'static str> {
        let (answer, rules) = (self.missed_answer(trial)?, self.rules);
        if size(answer).max(size(&trial.output)) > MAX_BYTES {
            return None;
        }
        let within = |error| Rules { tolerance: Some(Tolerance::either(error)), ..rules };
        let in_any = |order| Rules { any_order: Some(order), ..rules };
        // To loosen what the statement has settled would invite a false AC.
        let is_exact = rules.tolerance.is_none();
        let is_unordered = rules.several_answers || rules.any_order.is_some();
        let keys = [
            ("float_tolerance = 1e-9", within(1e-9), is_exact),
            ("float_tolerance = 1e-6", within(1e-6), is_exact),
            ("float_tolerance = 1e-4", within(1e-4), is_exact),
            ("ignore_case = true", Rules { ignore_case: true, ..rules }, true),
            ("compare = \"tokens\"", Rules { tokens: true, ..rules }, true),
            ("any_order = \"outer\"", in_any(AnyOrder::Outer), is_unordered),
            ("any_order = \"nested\"", in_any(AnyOrder::Nested), is_unordered),
        ];
        let passes = |rules: &Rules| matches!(compare(answer, &trial.output, rules), Ok(None));
        keys.into_iter().find(|(_, rules, is_open)| *is_open && passes(rules)).map(|(key, ..)| key)
    }

    /// Whether a line of the output can be held against the line of the answer with its number.
    pub(crate) fn goes_by_line(&self, trial: &Trial) -> bool {
        let by_line = !self.rules.tokens && self.rules.any_order.is_none();
        by_line && self.missed_answer(trial).is_some()
    }

    /// How many lines differ from the answer's, and how many the longer text has.
    pub(crate) fn wrong_lines(&self, trial: &Trial) -> Option<(usize, usize)> {
        let answer = trial.answer.as_deref().filter(|_| self.goes_by_line(trial))?;
        let open =
            |path: &Path| File::open(path).ok().map(|file| (BufReader::new(file), Vec::new()));
        let (mut sides, mut wrong, mut total) = ([open(answer)?, open(&trial.output)?], 0, 0);
        for number in 1.. {
            for (source, line) in &mut sides {
                line.clear();
                let length = source.take(MAX_BYTES).read_until(b'\n', line).ok()?;
                (length < MAX_BYTES as usize).then_some(())?;
            }
            let [(_, expected), (_, found)] = &sides;
            if expected.is_empty() && found.is_empty() {
                break;
            } else if !expected.trim_ascii().is_empty() || !found.trim_ascii().is_empty() {
                total = number;
            }
            wrong += usize::from(!lines_match(&self.rules, expected, found));
        }
        Some((wrong, total))
    }
}
