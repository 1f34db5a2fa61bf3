//! From a run of a solution to its verdict.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::attempt::{Attempt, NAMED_FILES_FOLDER, Usages};
use super::compare::compare;
use super::helper::Helper;
use super::machine;
use super::process::{End, Limits, Program, Runner, SOLUTION_MARK, Usage};
use super::protocol::{Assessment, CaseFiles, Grade, clear_feedback, empty_file, take_next_pass};
use super::ruling::{Ruling, score_in};
use super::trial::Trial;
use super::verdict::{STACK_OVERFLOWED, Verdict, failure};
use crate::common::config::judge::Shape;
use crate::common::config::problem::{Finding, Goal, NamedFiles, Protocol, Rules};
use crate::common::text::{head, part, size};
use crate::workspace::convention::{self, Driver};

/// A validator that asks for more runs of one case than this is taken to be in a loop.
const MAX_PASSES: usize = 100;

/// The points that may be full marks on testlib's usual scales, where nothing tells the problem's own.
const USUAL_FULL_MARKS: [f64; 2] = [1.0, 100.0];

/// All that decides a problem's verdicts.
#[derive(Clone, Debug)]
pub(crate) struct Referee {
    pub shape: Shape,
    /// Its limit on output grows with the size of the answer.
    pub limits: Limits,
    pub rules: Rules,
    pub named_files: NamedFiles,
    pub checker: Option<Helper>,
    pub interactor: Option<Helper>,
    /// Which way the problem is won, if it is scored.
    pub goal: Option<Goal>,
    /// Why output on standard error is a runtime error, if it is one.
    pub stderr_rule: Option<String>,
    /// Whether a panic should print its backtrace.
    pub backtrace: bool,
}

impl Referee {
    /// Whether an input with no answer can be judged all the same.
    pub(crate) fn needs_no_answer(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some() || self.goal.is_some()
    }

    /// The folder that a solution runs in.
    pub(crate) fn working_folder(&self, runner: &Runner) -> PathBuf {
        runner.file(if self.named_files == NamedFiles::default() { "" } else { NAMED_FILES_FOLDER })
    }

    /// Judges `program` on clean files. An error is never the solution's fault.
    pub(crate) fn judge(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Trial> {
        let mut pass_input = input.to_owned();
        let (mut cpu, mut memory) = Default::default();
        clear_feedback(runner);
        for pass in 1..=MAX_PASSES {
            let trial = self.judge_pass(runner, program, &pass_input, answer);
            // A flood may fill the disk, and is the solution's doing.
            if !trial
                .as_ref()
                .is_ok_and(|it| !it.verdict.is_failure() || it.verdict == Verdict::OutputLimit)
            {
                machine::ensure_room(runner)?;
            }
            let mut trial = trial?;
            (cpu, memory) = (trial.usage.cpu.max(cpu), trial.usage.memory.max(memory));
            if !trial.verdict.is_failure()
                && let Some(next) = take_next_pass(runner)
            {
                pass_input = next;
                continue;
            }
            if let Some(reason) = trial.ruling.rejection.as_mut().filter(|_| pass > 1) {
                reason.insert_str(0, &format!("in pass {pass}: "));
            }
            return Ok(Trial { usage: Usage { cpu, memory, ..trial.usage }, ..trial });
        }
        bail!(
            "the validator asked for more than {MAX_PASSES} passes; that is no fault of the solution"
        )
    }

    fn judge_pass(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Trial> {
        let [output, stderr_file] = ["output", "stderr"].map(|name| runner.file(name));
        let files = CaseFiles { input, output: &output, answer };
        let limits = Limits {
            output: self.limits.output + 4 * answer.map_or(48 << 20, size),
            ..self.limits
        };
        let attempt = Attempt {
            program,
            files,
            limits,
            named_files: &self.named_files,
            driver_arguments: self
                .driver()
                .map(|_| [&output, &runner.file("notes")].map(|it| it.display().to_string())),
            interactor: self.interactor.as_ref(),
            backtrace: self.backtrace,
        };
        let prints_aside = attempt.driver_arguments.is_some() || self.named_files.output.is_some();
        let usages = attempt.run(runner)?;
        let mut stderr = part(&stderr_file, size(&stderr_file).saturating_sub(8000), 8000);
        let failed = self.failure(&usages, &limits, files, &mut stderr)?;
        let (verdict, ruling) = self.decide(runner, &usages, failed, files, &stderr)?;
        Ok(Trial {
            verdict,
            usage: usages.solution,
            ruling,
            input: input.to_owned(),
            answer: answer.map(Path::to_owned),
            dialogue: usages.interactor.map(|_| runner.file("dialogue")),
            printed: if prints_aside { head(&runner.file("printed"), 20) } else { String::new() },
            output,
            stderr,
            stderr_file,
        })
    }

    /// The verdict and its reason, if the run has failed whatever it printed.
    fn failure(
        &self,
        usages: &Usages,
        limits: &Limits,
        files: CaseFiles,
        stderr: &mut String,
    ) -> Result<Option<(Verdict, String)>> {
        let end = usages.solution.end;
        if let (Some(driver), End::Exited(code)) = (self.driver(), end)
            && let Some(cause) = driver.broken_rule(code, stderr)?
        {
            return Ok(Some((Verdict::WrongAnswer, cause)));
        }
        let is_flood = |answer: &Path| size(files.output) > 4 * size(answer) + (1 << 16);
        let cause = match end {
            // Wine ends such a program with 0.
            End::Exited(0) if stderr.contains(STACK_OVERFLOWED) => End::Exited(1),
            End::Exited(0) => return Ok(self.broken_rule(usages, stderr)),
            // Printing a backtrace takes time and memory that are not the solution's.
            _ if self.backtrace && stderr.contains("stack backtrace:") => End::Exited(101),
            // A loop that prints short lines runs out of time long before it fills the disk.
            End::OutOfTime | End::Idle
                if self.checker.is_none() && files.answer.is_some_and(is_flood) =>
            {
                End::TooMuchOutput
            }
            _ => end,
        };
        machine::ensure_limits_held(end, limits, stderr)?;
        Ok(failure(cause, limits, stderr))
    }

    /// The same for a run that ended well.
    fn broken_rule(&self, usages: &Usages, stderr: &str) -> Option<(Verdict, String)> {
        match (&self.stderr_rule, &self.named_files.output) {
            (Some(rule), _) if !stderr.is_empty() && !self.has_tester() => {
                Some((Verdict::RuntimeError, rule.clone()))
            }
            (_, Some(name)) if usages.lacks_output_file => {
                Some((Verdict::WrongAnswer, format!("did not write the file {name}")))
            }
            _ => None,
        }
    }

    /// Whether a contest's own tester starts the solution, and so shares its standard error.
    fn has_tester(&self) -> bool {
        self.interactor.as_ref().is_some_and(Helper::starts_solution)
    }

    fn decide(
        &self,
        runner: &mut Runner,
        usages: &Usages,
        failed: Option<(Verdict, String)>,
        files: CaseFiles,
        stderr: &str,
    ) -> Result<(Verdict, Ruling)> {
        let (mut first, mut is_scale_unknown) = (Ruling::default(), false);
        // Whoever ends first is the cause: the other only fails for want of a partner. But an
        // interactor that hangs has kept the solution waiting.
        if let Some((interactor, its_usage)) = self.interactor.as_ref().zip(usages.interactor)
            && (failed.is_none()
                || usages.solution.ended_last
                || matches!(its_usage.end, End::OutOfTime | End::Idle))
        {
            let reply = interactor.reply(runner, &its_usage)?;
            let are_enough = self.are_points_enough(&reply, files, || Ok(None))?;
            is_scale_unknown = matches!(reply.grade, Grade::Points(_))
                && self.goal.is_none()
                && files.answer.is_some();
            first = reply.ruling(interactor, are_enough);
        }
        if first.rejection.is_some() {
            return Ok((Verdict::WrongAnswer, first));
        } else if let Some((verdict, reason)) = failed {
            return Ok((verdict, Ruling { rejection: Some(reason), ..Ruling::default() }));
        }
        let last = match self.interactor.is_some()
            && self.checker.is_none()
            && !self.has_recorded(runner, files)
        {
            true => Ruling { is_checked: true, ..Ruling::default() },
            false => self.ruling(runner, files.input, files.output, files.answer)?,
        };
        let remark = first.remark + &last.remark;
        if last.rejection.is_some() {
            return Ok((Verdict::WrongAnswer, Ruling { remark, ..last }));
        }
        let own_score = || score_in(stderr).filter(|_| self.goal.is_some() || self.has_tester());
        let score = last.score.or(first.score).or_else(own_score);
        if is_scale_unknown {
            let remark = format!(
                "{remark}\nnothing tells whether those are full marks\nhelp: if any score is a pass, set `score = \"max\"` in problem.toml"
            );
            return Ok((Verdict::Ran, Ruling { remark, ..Ruling::default() }));
        }
        let verdict = if last.is_checked || score.is_some() || self.goal.is_some() {
            Verdict::Accepted
        } else {
            Verdict::Ran
        };
        Ok((verdict, Ruling { score, remark, ..last }))
    }

    /// Whether a testlib interactor has left the solution's results to be judged from its file. It
    /// has nothing to record of a solution that says nothing.
    fn has_recorded(&self, runner: &Runner, files: CaseFiles) -> bool {
        let is_testlib =
            self.interactor.as_ref().is_some_and(|it| it.protocol == Protocol::Testlib);
        let dialogue = runner.file("dialogue");
        let is_silent =
            || size(&dialogue) < 1 << 20 && !part(&dialogue, 0, 1 << 20).contains(SOLUTION_MARK);
        is_testlib
            && !self.has_tester()
            && self.goal.is_none()
            && (size(files.output) > 0 || is_silent())
    }

    pub(crate) fn driver(&self) -> Option<&'static dyn Driver> {
        convention::of(self.shape).driver()
    }

    /// What is made of `output`. With no answer, a checker still checks that it is valid.
    pub(crate) fn ruling(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &Path,
        answer: Option<&Path>,
    ) -> Result<Ruling> {
        let rejection = match (&self.checker, self.driver(), answer) {
            (Some(checker), ..) => {
                return self.check(runner, checker, CaseFiles { input, output, answer });
            }
            (None, Some(driver), _) => {
                let notes = runner.file("notes");
                match driver.finding(&notes, input, output, answer, &self.rules)? {
                    Finding::Right => return Ok(Ruling { is_checked: true, ..Ruling::default() }),
                    Finding::Undecided(remark) => {
                        return Ok(Ruling { remark, ..Ruling::default() });
                    }
                    Finding::Wrong(cause) => Some(cause),
                }
            }
            (None, None, Some(answer)) => compare(answer, output, &self.rules)?,
            (None, None, None) => None,
        };
        Ok(Ruling { rejection, is_checked: answer.is_some(), ..Ruling::default() })
    }

    fn check(&self, runner: &mut Runner, checker: &Helper, files: CaseFiles) -> Result<Ruling> {
        let has_answer = files.answer.is_some();
        // A checker that accepts the output beside an empty answer has no use for an answer.
        if !has_answer && self.goal.is_none() {
            let empty = empty_file(runner)?;
            match checker.check(runner, CaseFiles { answer: Some(&empty), ..files }) {
                Ok(reply) if reply.grade == Grade::Right => return Ok(reply.ruling(checker, false)),
                _ => clear_feedback(runner),
            }
        }
        // Any other is given the output for the answer, and can tell only whether it is valid.
        let reply = checker
            .check(runner, CaseFiles { answer: files.answer.or(Some(files.output)), ..files })?;
        let are_enough =
            self.are_points_enough(&reply, files, || full_marks(runner, checker, files))?;
        Ok(Ruling { is_checked: has_answer, ..reply.ruling(checker, are_enough) })
    }

    /// Whether the points of `reply` are a pass: as a score, or as `full_marks`.
    fn are_points_enough(
        &self,
        reply: &Assessment,
        files: CaseFiles,
        full_marks: impl FnOnce() -> Result<Option<f64>>,
    ) -> Result<bool> {
        Ok(match reply.grade {
            _ if self.goal.is_some() => true,
            Grade::Points(_) if files.answer.is_none() => true,
            Grade::Points(points) => {
                full_marks()?.map_or(USUAL_FULL_MARKS.contains(&points), |full| points >= full)
            }
            _ => false,
        })
    }
}

/// The points that the answer itself gets, unless an empty output gets as many.
fn full_marks(runner: &mut Runner, checker: &Helper, files: CaseFiles) -> Result<Option<f64>> {
    let empty = empty_file(runner)?;
    let mut grade =
        |output| checker.check(runner, CaseFiles { output, ..files }).ok().map(|it| it.grade);
    Ok(match files.answer.and_then(&mut grade) {
        Some(Grade::Right) => Some(f64::INFINITY),
        best @ Some(Grade::Points(points)) if points > 0.0 && grade(&empty) != best => Some(points),
        _ => None,
    })
}
