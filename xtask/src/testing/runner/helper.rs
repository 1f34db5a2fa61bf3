//! A problem's own programs: its generator, checker and interactor.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::process::{End, Limits, Program, Runner, Task, Usage};
use super::verdict::failure;
use crate::common::config::problem::Protocol;
use crate::common::text::head_and_tail;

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
    /// What is added to its environment.
    pub env: Vec<(String, String)>,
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
    /// of `usual` as further arguments, at `place`. A word whose value is missing is left out.
    pub(super) fn task(
        &self,
        runner: &Runner,
        values: &[(&str, Option<String>)],
        usual: &[&str],
        place: usize,
    ) -> Task {
        let marks =
            |word: &str| values.iter().filter(|(name, _)| word.contains(name)).collect::<Vec<_>>();
        let mut words: Vec<&str> = self.program.args.iter().map(String::as_str).collect();
        if words.iter().all(|word| marks(word).is_empty()) {
            words.splice(place..place, usual.iter().copied());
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
            env: self.env.clone(),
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
        let mut task =
            self.task(runner, &values, &["{seed}", "{shape}", "{size}"], self.program.args.len());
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
            [usage] => Err(self.failure(runner, &usage, "")),
        }
    }

    /// Its last run did not end as it should. It left the message `feedback` in a file.
    pub(super) fn failure(&self, runner: &Runner, usage: &Usage, feedback: &str) -> anyhow::Error {
        let mut said =
            format!("{feedback}\n{}", head_and_tail(&runner.file("helper-stderr"), 1000));
        let cause = match usage.end {
            End::OutOfTime | End::Idle => "took too long".to_owned(),
            End::Exited(0) => "exited with code 0, where Kattis has 42 or 43".to_owned(),
            _ => failure(usage.end, &LIMITS, &said).map_or(String::new(), |(_, cause)| cause),
        };
        if matches!(usage.end, End::Exited(42 | 43)) {
            said += "\nhelp: for a Kattis validator, set `protocol = \"kattis\"` in problem.toml";
        }
        self.fault(cause, &said)
    }

    pub(super) fn fault(&self, cause: String, said: &str) -> anyhow::Error {
        HelperFault { helper: self.clone(), cause, said: said.trim().to_owned() }.into()
    }
}
