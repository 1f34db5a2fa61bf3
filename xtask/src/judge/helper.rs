//! A problem's own programs: its generator, checker and interactor.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::process::{End, Limits, Runner, Task, Usage};
use super::verdict::failure;
use crate::files::shown;
use crate::text::part;

const LIMITS: Limits =
    Limits { cpu: Duration::from_secs(10), memory: 4 << 30, stack: 1 << 30, output: 1 << 30 };

const GENERATOR_TIME: Duration = Duration::from_secs(30);

/// A compiled helper.
#[derive(Clone, Debug)]
pub(crate) struct Helper {
    pub source: PathBuf,
    pub program: PathBuf,
}

/// A helper failed, which says nothing about the solution.
#[derive(Debug)]
pub(crate) struct HelperFault {
    pub source: PathBuf,
    pub cause: String,
    /// Its standard error, with places in the compiled file.
    pub said: String,
}

impl fmt::Display for HelperFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { source, cause, said } = self;
        write!(f, "{} {cause}; that is no fault of the solution\n{said}", shown(source))
    }
}

impl std::error::Error for HelperFault {}

impl Helper {
    pub(super) fn task(&self, runner: &Runner, args: &[&Path]) -> Task {
        Task {
            program: self.program.clone(),
            args: args.iter().map(PathBuf::from).collect(),
            env: Vec::new(),
            stdin: None,
            stdout: runner.file("helper-stdout"),
            stderr: runner.file("helper-stderr"),
            limits: LIMITS,
        }
    }

    /// Runs it as a generator, and returns the file that it printed. See `algo_generate::Generator`
    /// for `choices`.
    pub(crate) fn generate(
        &self,
        runner: &mut Runner,
        seed: u64,
        shape: Option<&str>,
        choices: Option<&Path>,
    ) -> Result<PathBuf> {
        let mut task = self.task(runner, &[]);
        task.args = [Some(seed.to_string().into()), shape.map(PathBuf::from)]
            .into_iter()
            .flatten()
            .collect();
        task.stdout = runner.file("generated");
        task.limits.cpu = GENERATOR_TIME;
        if let Some(file) = choices {
            task.env.push(("PASTEUP_CHOICES".to_owned(), file.display().to_string()));
            // Odd choices may send it into a long loop, and there are many more to try.
            task.limits.cpu = Duration::from_secs(2);
        }
        match runner.run([task])? {
            [Usage { end: End::Exited(0), .. }] => Ok(runner.file("generated")),
            [usage] => Err(self.fault(runner, &usage)),
        }
    }

    /// Runs it as a checker. Returns why it rejects `output`, if it does.
    pub(crate) fn check(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &Path,
        answer: &Path,
    ) -> Result<Option<String>> {
        let [usage] = runner.run([self.task(runner, &[input, output, answer])])?;
        self.rejection(runner, &usage)
    }

    /// Reads the end of its last run by testlib's exit codes.
    pub(super) fn rejection(&self, runner: &Runner, usage: &Usage) -> Result<Option<String>> {
        let kind = match usage.end {
            End::Exited(0) => return Ok(None),
            End::Exited(1) => "rejected the output",
            End::Exited(2 | 4 | 8) => "found the output malformed",
            End::Exited(7) => "gave only some of the points",
            _ => return Err(self.fault(runner, usage)),
        };
        let name = self.source.file_name().unwrap_or_default().display();
        Ok(Some(match said(runner).as_str() {
            "" => format!("{name} {kind}"),
            said => format!("{name} {kind}: {said}"),
        }))
    }

    fn fault(&self, runner: &Runner, usage: &Usage) -> anyhow::Error {
        let said = said(runner);
        let cause = match usage.end {
            End::OutOfTime | End::Idle => "took too long".to_owned(),
            _ => failure(usage, &LIMITS, &said).map_or(String::new(), |(_, cause)| cause),
        };
        HelperFault { source: self.source.clone(), cause, said }.into()
    }
}

fn said(runner: &Runner) -> String {
    part(&runner.file("helper-stderr"), 0, 2000).trim().to_owned()
}
