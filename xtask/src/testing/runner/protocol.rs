//! Calling a checker or an interactor as testlib or Kattis does, and reading its reply.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::helper::Helper;
use super::process::{End, Program, Runner, Task, Usage};
use super::ruling::{Ruling, score_in};
use crate::common::config::problem::Protocol;
use crate::common::text::{head_and_tail, part};

/// Programs whose arguments say what to run, also where none of them is a file.
const LAUNCHERS: [&str; 10] =
    ["bash", "cargo", "dotnet", "env", "go", "java", "node", "perl", "py", "sh"];

/// The files of one run of a solution.
#[derive(Clone, Copy)]
pub(super) struct CaseFiles<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub answer: Option<&'a Path>,
}

/// How a checker or an interactor graded an output.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grade {
    Right,
    /// With what it did to the output, such as `rejected the output`.
    Wrong(&'static str),
    /// testlib's `quitp`, whose scale is the problem's own.
    Points(f64),
    /// Less than the case is worth: testlib's `_pc`, or Kattis' `score_multiplier.txt`.
    Partial(f64),
}

pub(super) struct Assessment {
    pub grade: Grade,
    /// The score that came with a right output.
    score: Option<f64>,
    message: String,
}

impl Assessment {
    /// Points are enough where they are a score, or full marks.
    pub(super) fn ruling(self, helper: &Helper, are_points_enough: bool) -> Ruling {
        let Self { grade, score, message } = self;
        let colon = if message.is_empty() { "" } else { ": " };
        let reason = |deed: &str| format!("{} {deed}{colon}{message}", helper.name);
        let (rejection, score) = match grade {
            Grade::Right => (None, score),
            Grade::Wrong(deed) => (Some(reason(deed)), None),
            Grade::Points(score) | Grade::Partial(score) if are_points_enough => {
                (None, Some(score))
            }
            Grade::Points(score) | Grade::Partial(score) => {
                let deed =
                    if score > 0.0 { "gave only some of the points" } else { "gave no points" };
                let help = "\nhelp: if any score is a pass, set `score = \"max\"` in problem.toml";
                (Some(reason(deed) + help), Some(score))
            }
        };
        Ruling { rejection, score, remark: message, is_checked: true }
    }
}

/// Empties Kattis' feedback folder, which lasts through all the passes of one case.
pub(super) fn clear_feedback(runner: &Runner) {
    let _ = fs::remove_dir_all(runner.file("feedback"));
}

/// The input on which a Kattis validator wants the solution run again, if it has left one.
pub(super) fn take_next_pass(runner: &Runner) -> Option<PathBuf> {
    let input = runner.file("next-pass");
    fs::rename(runner.file("feedback").join("nextpass.in"), &input).ok().map(|()| input)
}

pub(super) fn empty_file(runner: &Runner) -> Result<PathBuf> {
    fs::write(runner.file("empty"), "")?;
    Ok(runner.file("empty"))
}

impl Helper {
    /// A run as a checker or an interactor, with the arguments that its protocol has.
    pub(super) fn judging_task(
        &self,
        runner: &Runner,
        files: CaseFiles,
        solution: Option<&Path>,
    ) -> Result<Task> {
        let (feedback, mut answer) = (runner.file("feedback"), files.answer.map(Path::to_owned));
        let (usual, place) = match self.protocol {
            Protocol::Testlib => (["{input}", "{output}", "{answer}"], self.program.args.len()),
            Protocol::Kattis => {
                fs::create_dir_all(&feedback)?;
                answer = answer.or(Some(empty_file(runner)?));
                (["{input}", "{answer}", "{feedback}"], first_own_flag(&self.program))
            }
        };
        let text = |path: &Path| path.display().to_string();
        let values = [
            ("{input}", Some(text(files.input))),
            ("{output}", Some(text(files.output))),
            ("{answer}", answer.as_deref().map(text)),
            ("{feedback}", Some(text(&feedback.join("")))),
            ("{solution}", solution.map(text)),
        ];
        fs::write(runner.file("helper-stdout"), "")?;
        Ok(self.task(runner, &values, &usual, place))
    }

    /// Runs it as a checker.
    pub(super) fn check(&self, runner: &mut Runner, files: CaseFiles) -> Result<Assessment> {
        let task = self.judging_task(runner, files, None)?;
        let stdin = (self.protocol == Protocol::Kattis).then(|| files.output.to_owned());
        let [usage] = runner.run([Task { stdin, ..task }])?;
        self.reply(runner, &usage)
    }

    /// Reads the end of its last run.
    pub(super) fn reply(&self, runner: &Runner, usage: &Usage) -> Result<Assessment> {
        let [printed, said] =
            ["helper-stdout", "helper-stderr"].map(|name| head_and_tail(&runner.file(name), 1000));
        match self.protocol {
            Protocol::Testlib => {
                let grade = testlib_grade(usage.end, &said);
                let grade = grade.ok_or_else(|| self.failure(runner, usage, ""))?;
                let score = score_in(&said).or(score_in(&printed));
                let grade = match (grade, score) {
                    (Grade::Wrong(NO_FIGURE), Some(points)) => Grade::Points(points),
                    _ => grade,
                };
                Ok(Assessment {
                    grade,
                    score,
                    message: if said.is_empty() { printed } else { said },
                })
            }
            Protocol::Kattis => self.kattis_reply(runner, usage, &said),
        }
    }

    fn kattis_reply(&self, runner: &Runner, usage: &Usage, said: &str) -> Result<Assessment> {
        let folder = runner.file("feedback");
        let text = |name: &str| part(&folder.join(name), 0, 2000);
        let notes = ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"].map(text).concat();
        let message = format!("{}\n{said}", notes.trim()).trim().to_owned();
        let figure = |name: &str| {
            let unread = || self.fault(format!("left no number in {name}"), &message);
            folder
                .join(name)
                .exists()
                .then(|| number(text(name).trim()).ok_or_else(unread))
                .transpose()
        };
        let (grade, score) = match usage.end {
            End::Exited(42) => match (figure("score_multiplier.txt")?, figure("score.txt")?) {
                (Some(share), score) if share < 1.0 => {
                    (Grade::Partial(share * score.unwrap_or(1.0)), None)
                }
                (share, score) => (Grade::Right, score.or(share)),
            },
            End::Exited(43) => (Grade::Wrong("rejected the output"), None),
            _ => return Err(self.failure(runner, usage, notes.trim())),
        };
        Ok(Assessment { grade, score, message })
    }
}

const NO_FIGURE: &str = "gave points, and did not say how many";

fn testlib_grade(end: End, said: &str) -> Option<Grade> {
    let End::Exited(code) = end else { return None };
    // The exit code of `_pc(N)` is N, so it may be any of the others.
    let partial = said.lines().find_map(|line| line.strip_prefix("partially correct ("));
    if let Some(points) = partial.and_then(|rest| number(rest.split(')').next()?)) {
        return Some(Grade::Partial(points));
    }
    Some(match code {
        0 => Grade::Right,
        1 => Grade::Wrong("rejected the output"),
        2 | 4 | 8 => Grade::Wrong("found the output malformed"),
        7 => (said.split_whitespace().take(2).find_map(number))
            .map_or(Grade::Wrong(NO_FIGURE), Grade::Points),
        _ => return None,
    })
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Where the validator's own flags start: in `python3 check.py exact`, at `exact`.
fn first_own_flag(program: &Program) -> usize {
    let is_file = |word: &String| program.folder.as_ref().is_some_and(|it| it.join(word).is_file());
    let name = program.path.file_stem().unwrap_or_default().to_string_lossy();
    let is_launcher = LAUNCHERS.contains(&&*name) || name.starts_with("python");
    match program.args.iter().position(is_file) {
        Some(script) => script + 1,
        None if is_launcher => program.args.len(),
        None => 0,
    }
}
