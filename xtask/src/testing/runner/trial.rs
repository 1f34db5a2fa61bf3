//! One program on one case.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::compare::compare;
use super::helper::{CaseFiles, Helper};
use super::process::{End, Limits, Program, Runner, Task, Usage};
use super::ruling::{Ruling, score_in};
use super::verdict::{Verdict, failure};
use crate::common::config::judge::Shape;
use crate::common::config::problem::{Goal, Rules};
use crate::common::text::{head, part, size};
use crate::workspace::convention::{self, Driver};

/// All that decides a problem's verdicts.
#[derive(Clone, Debug)]
pub(crate) struct Referee {
    pub shape: Shape,
    /// Its limit on output grows with the size of the answer.
    pub limits: Limits,
    pub rules: Rules,
    pub checker: Option<Helper>,
    pub interactor: Option<Helper>,
    /// Which way the problem is won, if it is scored.
    pub goal: Option<Goal>,
    /// Whether a panic should print its backtrace.
    pub backtrace: bool,
}

/// How a program did on a case. The runner's next trial replaces the files.
#[derive(Debug)]
pub(crate) struct Trial {
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why it was not accepted, and its score.
    pub ruling: Ruling,
    pub input: PathBuf,
    pub output: PathBuf,
    pub answer: Option<PathBuf>,
    /// What it and the interactor said to each other.
    pub dialogue: Option<PathBuf>,
    /// The end of its standard error, and the file with all of it.
    pub stderr: String,
    pub stderr_file: PathBuf,
    /// The start of what it printed, where its answer is what it returns.
    pub printed: String,
}

/// Writing a dialogue down slows it. One this long may have run out of time for that alone.
const LONG_DIALOGUE_BYTES: u64 = 20_000;

impl Referee {
    /// Whether an input with no answer can be judged all the same.
    pub(crate) fn needs_no_answer(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some() || self.goal.is_some()
    }

    /// Judges `program` on clean files. An error is never the solution's fault.
    pub(crate) fn judge(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Trial> {
        let [output, printed, stderr_file, dialogue] =
            ["output", "printed", "stderr", "dialogue"].map(|name| runner.file(name));
        let files = CaseFiles { input, output: &output, answer };
        let answer_size = answer.map(size);
        let limits = Limits {
            output: self.limits.output + 4 * answer_size.unwrap_or(48 << 20),
            ..self.limits
        };
        let (usage, its_usage) = self.run(runner, program, files, limits)?;
        let mut stderr = part(&stderr_file, size(&stderr_file).saturating_sub(8000), 8000);
        let (driven, mut failed) = (self.driver(), failure(&usage, &limits, &stderr));
        if let (Some(driver), End::Exited(code)) = (driven, usage.end)
            && let Some(cause) = driver.broken_rule(code, &mut stderr)?
        {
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
        let mut ruling = Ruling::default();
        // Whoever ends first is the cause: the other only fails for want of a partner. But an
        // interactor that hangs has kept the solution waiting.
        if let Some((interactor, its_usage)) = self.interactor.as_ref().zip(its_usage)
            && (failed.is_none()
                || usage.ended_last
                || matches!(its_usage.end, End::OutOfTime | End::Idle))
        {
            ruling = self.with_points(interactor.ruling(runner, &its_usage)?, answer);
        }
        if failed.is_none() && ruling.rejection.is_none() {
            // A tester that starts the solution shares its standard error.
            let is_reported =
                self.goal.is_some() || self.interactor.is_some() && its_usage.is_none();
            let last = self.ruling(runner, input, &output, answer)?;
            let score =
                last.score.or(ruling.score).or_else(|| score_in(&stderr).filter(|_| is_reported));
            let score = if last.rejection.is_some() { last.score } else { score };
            ruling = Ruling { score, remark: ruling.remark + &last.remark, ..last };
        }
        let verdict = match failed {
            _ if ruling.rejection.is_some() => Verdict::WrongAnswer,
            Some((verdict, reason)) => {
                ruling = Ruling { rejection: Some(reason), ..Ruling::default() };
                verdict
            }
            None if answer.is_some()
                || self.checker.is_some()
                || self.interactor.is_some()
                || ruling.score.is_some() =>
            {
                Verdict::Accepted
            }
            None => Verdict::Ran,
        };
        Ok(Trial {
            verdict,
            usage,
            ruling,
            input: input.to_owned(),
            answer: answer.map(Path::to_owned),
            dialogue: its_usage.map(|_| dialogue),
            printed: if driven.is_some() { head(&printed, 20) } else { String::new() },
            output,
            stderr,
            stderr_file,
        })
    }

    fn driver(&self) -> Option<&'static dyn Driver> {
        convention::of(self.shape).driver()
    }

    /// Runs `program`, and returns what it used, and what an interactor beside it did.
    fn run(
        &self,
        runner: &mut Runner,
        program: &Program,
        files: CaseFiles,
        limits: Limits,
    ) -> Result<(Usage, Option<Usage>)> {
        let mut task = Task {
            program: program.clone(),
            env: Vec::from_iter(
                self.backtrace.then(|| ("RUST_BACKTRACE".to_owned(), "1".to_owned())),
            ),
            stdin: Some(files.input.to_owned()),
            stdout: files.output.to_owned(),
            stderr: runner.file("stderr"),
            dialogue: None,
            limits,
        };
        fs::write(files.output, "")?;
        if self.driver().is_some() {
            task.stdout = runner.file("printed");
            task.program
                .args
                .extend([files.output, &runner.file("notes")].map(|it| it.display().to_string()));
        }
        let Some(interactor) = &self.interactor else { return Ok((runner.run([task])?[0], None)) };
        let mut partner = interactor.judging_task(runner, files, Some(program))?;
        if interactor.starts_solution() {
            return Ok((runner.run([Task { program: partner.program, ..task }])?[0], None));
        }
        // It must outlast the solution, to be the one that ends last.
        partner.limits.cpu = 2 * limits.cpu + Duration::from_secs(2);
        task.stdout = runner.file("printed");
        let dialogue = runner.file("dialogue");
        let mut usages = runner
            .run([Task { dialogue: Some(dialogue.clone()), ..task.clone() }, partner.clone()])?;
        let is_late = usages.iter().any(|usage| matches!(usage.end, End::OutOfTime | End::Idle));
        if is_late && size(&dialogue) > LONG_DIALOGUE_BYTES {
            usages = runner.run([task, partner])?;
        }
        Ok((usages[0], Some(usages[1])))
    }

    /// What is made of `output`. With no answer, a checker still checks that it is valid.
    pub(crate) fn ruling(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &Path,
        answer: Option<&Path>,
    ) -> Result<Ruling> {
        match (&self.checker, self.driver(), answer) {
            (Some(checker), ..) => Ok(self
                .with_points(checker.check(runner, CaseFiles { input, output, answer })?, answer)),
            (None, Some(driver), _) => {
                let rejection =
                    driver.rejection(&runner.file("notes"), input, output, answer, &self.rules)?;
                Ok(Ruling { rejection, ..Ruling::default() })
            }
            (None, None, Some(answer)) if self.interactor.is_none() => {
                Ok(Ruling { rejection: compare(answer, output, &self.rules)?, ..Ruling::default() })
            }
            _ => Ok(Ruling::default()),
        }
    }

    /// Points are a score on a problem that has no right answer, and else a partly wrong one.
    fn with_points(&self, ruling: Ruling, answer: Option<&Path>) -> Ruling {
        match ruling {
            Ruling { score: None, .. } => ruling,
            _ if self.goal.is_some() || answer.is_none() => Ruling { rejection: None, ..ruling },
            _ => {
                let help = "\nhelp: if any score is a pass, set `score = \"max\"` in problem.toml";
                Ruling { rejection: ruling.rejection.map(|reason| reason + help), ..ruling }
            }
        }
    }
}
