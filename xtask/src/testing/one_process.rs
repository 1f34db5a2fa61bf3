//! All of a solution's cases in one process, as a judge that calls the solution runs them.
//!
//! Each case also runs alone, which gives its time and memory, and tells the two kinds of fault apart.

use std::fs;
use std::sync::OnceLock;

use anyhow::Result;

use crate::testing::builder::Built;
use crate::testing::runner::process::{Program, Runner};
use crate::testing::runner::{Referee, Trial, Verdict};
use crate::testing::test_set::TestSet;

/// What ends each case in a driver's input, and its results in the output.
const END_OF_CASE: u8 = b'\x0c';

const ONLY_AFTER_OTHERS: &str = "note: this case passes alone, and fails only after the ones before it; \
     the judge runs all cases in one process\n\
     help: reset every `static` and `thread_local!` at the start of each call";

pub(super) struct OneProcess<'a> {
    built: &'a Built,
    test_set: &'a TestSet,
    /// Nothing if a case cannot be run, which its own trial reports.
    run: OnceLock<Option<JointRun>>,
}

struct JointRun {
    /// Those of each case that ended.
    results: Vec<Vec<u8>>,
    /// How the run ended, which is the verdict on the case after those.
    last: Trial,
}

impl<'a> OneProcess<'a> {
    /// Nothing where no case can leave anything to the next.
    pub(super) fn of(built: &'a Built, test_set: &'a TestSet) -> Option<Self> {
        let keeps_state =
            ["static", "thread_local"].iter().any(|it| built.bundle.text.contains(it));
        let is_called = test_set.referee.driver().is_some();
        (is_called && keeps_state).then(|| Self { built, test_set, run: OnceLock::new() })
    }

    /// The trial of the case at `index` after those before it, given how it did `alone`.
    pub(super) fn after_others(
        &self,
        runner: &mut Runner,
        index: usize,
        alone: Trial,
    ) -> Result<Trial> {
        if index == 0 || alone.verdict.is_failure() {
            return Ok(alone);
        }
        let Some(JointRun { results, last }) = self.run.get_or_init(|| self.run_all().ok()) else {
            return Ok(alone);
        };
        let (verdict, cause, stderr) = if let Some(results) = results.get(index) {
            if fs::read(&alone.output)? == *results {
                return Ok(alone);
            }
            fs::write(&alone.output, results)?;
            let Trial { input, output, answer, .. } = &alone;
            let ruling = self.test_set.referee.ruling(runner, input, output, answer.as_deref())?;
            let verdict = if ruling.is_checked { alone.verdict } else { Verdict::Ran };
            let Some(cause) = ruling.rejection else {
                return Ok(Trial { verdict, ruling, ..alone });
            };
            (Verdict::WrongAnswer, cause, alone.stderr.clone())
        } else if index == results.len() && last.verdict.is_failure() {
            fs::write(&alone.output, "")?;
            fs::write(&alone.stderr_file, &last.stderr)?;
            (last.verdict, last.ruling.rejection.clone().unwrap_or_default(), last.stderr.clone())
        } else {
            return Ok(alone);
        };
        let mut trial = Trial { verdict, stderr, ..alone };
        trial.ruling.rejection = Some(format!("{cause}\n{ONLY_AFTER_OTHERS}"));
        Ok(trial)
    }

    fn run_all(&self) -> Result<JointRun> {
        let (mut runner, mut inputs) = (Runner::supervised()?, Vec::new());
        for case in &self.test_set.cases {
            inputs.extend(fs::read(self.test_set.files(&mut runner, case)?.0)?);
            inputs.push(END_OF_CASE);
        }
        let input = runner.file("all");
        fs::write(&input, &inputs)?;
        let mut referee = Referee { checker: None, ..self.test_set.referee.clone() };
        referee.limits.cpu *= self.test_set.cases.len() as u32;
        referee.limits.memory += 2 * inputs.len() as u64;
        let last = referee.judge(&mut runner, &Program::at(&self.built.program), &input, None)?;
        let output = fs::read(&last.output)?;
        let mut results = Vec::from_iter(output.split(|&it| it == END_OF_CASE).map(Vec::from));
        results.pop();
        Ok(JointRun { results, last })
    }
}
