//! One program on one case.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};

use super::compare::compare;
use super::helper::Helper;
use super::process::{End, Limits, Runner, Task, Usage};
use super::verdict::{Verdict, failure};
use crate::leetcode::answers::{self, BAD_CASE, BROKEN_RULE};
use crate::profile::Shape;
use crate::settings::Rules;
use crate::text::{head, part, size};

/// All that decides a problem's verdicts.
#[derive(Clone, Debug)]
pub(crate) struct Referee {
    pub shape: Shape,
    /// Its limit on output grows with the size of the answer.
    pub limits: Limits,
    pub rules: Rules,
    pub checker: Option<Helper>,
    pub interactor: Option<Helper>,
    /// Whether a panic should print its backtrace.
    pub backtrace: bool,
}

/// How a program did on a case.
#[derive(Debug)]
pub(crate) struct Trial {
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why it was not accepted.
    pub reason: String,
    /// Whether anything judged the output: an answer, a checker or an interactor.
    pub compared: bool,
    /// The file with its output, which the runner's next trial replaces.
    pub output: PathBuf,
    /// The end of its standard error.
    pub stderr: String,
    /// The start of what a LeetCode solution printed apart from its answer.
    pub printed: String,
}

impl Referee {
    /// Judges `program` on clean files. An error is never the solution's fault.
    pub(crate) fn judge(
        &self,
        runner: &mut Runner,
        program: &Path,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Trial> {
        let (output, printed) = (runner.file("output"), runner.file("printed"));
        let answer_size = answer.map(size);
        let limits = Limits {
            output: self.limits.output + 4 * answer_size.unwrap_or(48 << 20),
            ..self.limits
        };
        let mut task = Task {
            program: program.to_owned(),
            args: Vec::new(),
            env: Vec::from_iter(
                self.backtrace.then(|| ("RUST_BACKTRACE".to_owned(), "1".to_owned())),
            ),
            stdin: Some(input.to_owned()),
            stdout: output.clone(),
            stderr: runner.file("stderr"),
            limits,
        };
        if self.shape == Shape::LeetCode || self.interactor.is_some() {
            fs::write(&output, "")?;
            task.stdout = printed.clone();
        }
        if self.shape == Shape::LeetCode {
            task.args.extend([output.clone(), runner.file("shape")]);
        }
        let (usage, interaction) = match &self.interactor {
            None => (runner.run([task])?[0], None),
            Some(interactor) => {
                let args: Vec<&Path> = [input, &output].into_iter().chain(answer).collect();
                let mut partner = interactor.task(runner, &args);
                // It must outlast the solution, to be the one that ends last.
                partner.limits.cpu = 2 * limits.cpu + Duration::from_secs(2);
                let [usage, its_usage] = runner.run([task, partner])?;
                (usage, Some((interactor, its_usage)))
            }
        };
        let stderr = runner.file("stderr");
        let mut stderr = part(&stderr, size(&stderr).saturating_sub(8000), 8000);
        if self.shape == Shape::LeetCode
            && usage.end == End::Exited(3)
            && let Some((_, cause)) = stderr.split_once(BAD_CASE)
        {
            bail!("the input does not fit the solution's signature: {}", cause.trim());
        }

        let mut failed = failure(&usage, &limits, &stderr);
        if self.shape == Shape::LeetCode
            && usage.end == End::Exited(4)
            && let Some(start) = stderr.rfind(BROKEN_RULE)
        {
            let cause = stderr.split_off(start)[BROKEN_RULE.len()..].trim().to_owned();
            failed = Some((Verdict::WrongAnswer, cause));
        }
        // A loop that prints short lines runs out of time long before it fills the disk.
        let flooded = answer_size.is_some_and(|answer| size(&output) > 4 * answer + (1 << 16));
        if usage.end == End::OutOfTime && flooded && self.checker.is_none() {
            failed = failure(&Usage { end: End::TooMuchOutput, ..usage }, &limits, &stderr);
        }
        // Printing a backtrace takes time and memory that are not the solution's.
        if self.backtrace && failed.is_some() && stderr.contains("stack backtrace:") {
            failed = failure(&Usage { end: End::Exited(101), ..usage }, &limits, &stderr);
        }
        // Whoever ends first is the cause: the other only fails for want of a partner. But an
        // interactor that hangs has kept the solution waiting.
        if let Some((interactor, its_usage)) = interaction
            && (failed.is_none()
                || usage.ended_last
                || matches!(its_usage.end, End::OutOfTime | End::Idle))
        {
            let rejection = interactor.rejection(runner, &its_usage)?;
            failed = rejection.map(|reason| (Verdict::WrongAnswer, reason)).or(failed);
        }
        if failed.is_none() {
            let rejection = self.rejection(runner, input, &output, answer)?;
            failed = rejection.map(|reason| (Verdict::WrongAnswer, reason));
        }
        let (verdict, reason) = failed.unwrap_or((Verdict::Accepted, String::new()));
        let compared = answer.is_some() || self.checker.is_some() || self.interactor.is_some();
        let printed =
            if self.shape == Shape::LeetCode { head(&printed, 20) } else { String::new() };
        Ok(Trial { verdict, usage, reason, compared, output, stderr, printed })
    }

    /// Why `output` is wrong, if it is. With no answer, a checker still checks that it is valid.
    pub(crate) fn rejection(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &Path,
        answer: Option<&Path>,
    ) -> Result<Option<String>> {
        match (&self.checker, answer) {
            (Some(checker), Some(answer)) => checker.check(runner, input, output, answer),
            (Some(checker), None) => checker.check(runner, input, output, output),
            (None, _) if self.shape == Shape::LeetCode => {
                let shape = head(&runner.file("shape"), 1);
                answers::rejection(shape.trim(), input, output, answer, &self.rules)
            }
            (None, Some(answer)) if self.interactor.is_none() => {
                Ok(compare(answer, output, &self.rules)?.difference)
            }
            (None, _) => Ok(None),
        }
    }
}
