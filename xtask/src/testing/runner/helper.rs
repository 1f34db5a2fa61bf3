//! A problem's own programs: its generator, checker and interactor.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::process::{End, Limits, Program, Runner, Task, Usage};
use super::ruling::{Ruling, score_in};
use super::verdict::failure;
use crate::common::config::problem::Protocol;
use crate::common::text::{head_and_tail, part};

const LIMITS: Limits =
    Limits { cpu: Duration::from_secs(10), memory: 4 << 30, stack: 1 << 30, output: 1 << 30 };

const GENERATOR_TIME: Duration = Duration::from_secs(30);

/// A helper that is ready to run: compiled from the problem's folder, or any command.
#[derive(Clone, Debug)]
pub(crate) struct Helper {
    /// Its file's name, or its command.
    pub name: String,
    /// The Rust file that it was compiled from.
    pub source: Option<PathBuf>,
    pub program: Program,
    pub protocol: Protocol,
}

/// What a generator is asked for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Order<'a> {
    pub seed: u64,
    pub shape: Option<&'a str>,
    /// The size to make, in place of the full one.
    pub size: Option<u64>,
    /// A file in which to list its full sizes.
    pub sizes: Option<&'a Path>,
    /// A file of choices to replay. See `algo_generate::Generator`.
    pub choices: Option<&'a Path>,
}

/// The files of one run of a solution.
#[derive(Clone, Copy)]
pub(super) struct CaseFiles<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub answer: Option<&'a Path>,
}

/// A helper failed, which says nothing about the solution.
#[derive(Debug)]
pub(crate) struct HelperFault {
    pub helper: Helper,
    cause: String,
    /// Its standard error, with places in the compiled file.
    said: String,
}

impl fmt::Display for HelperFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { helper, cause, said } = self;
        let name =
            helper.source.as_deref().map_or(helper.name.clone(), crate::common::files::shown);
        write!(f, "{name} {cause}; that is no fault of the solution\n{said}")
    }
}

impl std::error::Error for HelperFault {}

impl Helper {
    /// Whether it starts the solution by itself, as a contest's own tester does.
    pub(super) fn starts_solution(&self) -> bool {
        self.program.args.iter().any(|word| word.contains("{solution}"))
    }

    /// A run with each `{name}` of the command filled in. A command that has none gets the values
    /// of `usual` as further arguments. A word whose value is missing is left out.
    fn task(&self, runner: &Runner, values: &[(&str, Option<String>)], usual: &[&str]) -> Task {
        let marks =
            |word: &str| values.iter().filter(|(name, _)| word.contains(name)).collect::<Vec<_>>();
        let mut words: Vec<&str> = self.program.args.iter().map(String::as_str).collect();
        if words.iter().all(|word| marks(word).is_empty()) {
            words.extend(usual);
        }
        let fill = |word: &str| {
            let put = |word: String, (name, value): &(&str, Option<String>)| {
                Some(word.replace(name, value.as_ref()?))
            };
            marks(word).into_iter().try_fold(word.to_owned(), put)
        };
        Task {
            program: Program {
                args: words.into_iter().filter_map(fill).collect(),
                ..self.program.clone()
            },
            env: Vec::new(),
            stdin: None,
            stdout: runner.file("helper-stdout"),
            stderr: runner.file("helper-stderr"),
            dialogue: None,
            limits: LIMITS,
        }
    }

    /// Runs it as a generator, and returns the file that it printed.
    pub(crate) fn generate(&self, runner: &mut Runner, order: Order) -> Result<PathBuf> {
        let values = [
            ("{seed}", Some(order.seed.to_string())),
            ("{shape}", order.shape.map(str::to_owned)),
            ("{size}", order.size.map(|size| size.to_string())),
        ];
        let mut task = self.task(runner, &values, &["{seed}", "{shape}", "{size}"]);
        task.env.extend(
            order.sizes.map(|file| ("PASTEUP_SIZES".to_owned(), file.display().to_string())),
        );
        task.stdout = runner.file("generated");
        task.limits.cpu = GENERATOR_TIME;
        if let Some(file) = order.choices {
            task.env.push(("PASTEUP_CHOICES".to_owned(), file.display().to_string()));
            // Odd choices may send it into a long loop, and there are many more to try.
            task.limits.cpu = Duration::from_secs(2);
        }
        match runner.run([task])? {
            [Usage { end: End::Exited(0), .. }] => Ok(runner.file("generated")),
            [usage] => Err(self.fault(runner, &usage)),
        }
    }

    /// A run as a checker or an interactor, with the arguments that its protocol has.
    pub(super) fn judging_task(
        &self,
        runner: &Runner,
        files: CaseFiles,
        solution: Option<&Program>,
    ) -> Result<Task> {
        let (feedback, empty) = (runner.file("feedback"), runner.file("no-answer"));
        let mut answer = files.answer;
        let usual = match self.protocol {
            Protocol::Testlib => ["{input}", "{output}", "{answer}"],
            Protocol::Kattis => {
                let _ = fs::remove_dir_all(&feedback);
                fs::create_dir(&feedback).and_then(|()| fs::write(&empty, ""))?;
                answer = answer.or(Some(&empty));
                ["{input}", "{answer}", "{feedback}"]
            }
        };
        let text = |path: &Path| path.display().to_string();
        let values = [
            ("{input}", Some(text(files.input))),
            ("{output}", Some(text(files.output))),
            ("{answer}", answer.map(text)),
            ("{feedback}", Some(text(&feedback.join("")))),
            ("{solution}", solution.map(|solution| text(&solution.path))),
        ];
        fs::write(runner.file("helper-stdout"), "")?;
        Ok(self.task(runner, &values, &usual))
    }

    /// Runs it as a checker.
    pub(super) fn check(&self, runner: &mut Runner, files: CaseFiles) -> Result<Ruling> {
        let stand_in = (self.protocol == Protocol::Testlib).then_some(files.output);
        let task = self.judging_task(
            runner,
            CaseFiles { answer: files.answer.or(stand_in), ..files },
            None,
        )?;
        let stdin = (self.protocol == Protocol::Kattis).then(|| files.output.to_owned());
        let [usage] = runner.run([Task { stdin, ..task }])?;
        self.ruling(runner, &usage)
    }

    /// Reads the end of its last run by its protocol's exit codes.
    pub(super) fn ruling(&self, runner: &Runner, usage: &Usage) -> Result<Ruling> {
        let feedback = |name| part(&runner.file("feedback").join(name), 0, 2000).trim().to_owned();
        let [printed, said] =
            ["helper-stdout", "helper-stderr"].map(|name| head_and_tail(&runner.file(name), 1000));
        let (said, score) = match self.protocol {
            Protocol::Testlib => {
                let points = said.split_whitespace().take(2).find_map(|word| word.parse().ok());
                let points = points.filter(|_| usage.end == End::Exited(7));
                let score = points.or(score_in(&said)).or(score_in(&printed));
                (if said.is_empty() { printed } else { said }, score)
            }
            Protocol::Kattis => {
                (feedback("judgemessage.txt") + &said, feedback("score.txt").parse().ok())
            }
        };
        let kind = match (self.protocol, usage.end) {
            (Protocol::Testlib, End::Exited(0)) | (Protocol::Kattis, End::Exited(42)) => None,
            (Protocol::Testlib, End::Exited(1)) | (Protocol::Kattis, End::Exited(43)) => {
                Some("rejected the output")
            }
            (Protocol::Testlib, End::Exited(2 | 4 | 8)) => Some("found the output malformed"),
            (Protocol::Testlib, End::Exited(7)) => Some("gave only some of the points"),
            _ => return Err(self.fault(runner, usage)),
        };
        let is_partial = usage.end == End::Exited(7);
        let colon = if said.is_empty() { "" } else { ": " };
        Ok(Ruling {
            rejection: kind.map(|kind| format!("{} {kind}{colon}{said}", self.name)),
            score: score.filter(|score: &f64| score.is_finite() && (kind.is_none() || is_partial)),
            remark: said,
        })
    }

    fn fault(&self, runner: &Runner, usage: &Usage) -> anyhow::Error {
        let mut said = head_and_tail(&runner.file("helper-stderr"), 1000);
        let cause = match usage.end {
            End::OutOfTime | End::Idle => "took too long".to_owned(),
            End::Exited(0) => "exited with code 0, where Kattis has 42 or 43".to_owned(),
            _ => failure(usage, &LIMITS, &said).map_or(String::new(), |(_, cause)| cause),
        };
        if matches!(usage.end, End::Exited(42 | 43)) {
            said += "\nhelp: for a Kattis validator, set `protocol = \"kattis\"` in problem.toml";
        }
        HelperFault { helper: self.clone(), cause, said: said.trim().to_owned() }.into()
    }
}
