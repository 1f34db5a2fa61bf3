//! What a compiled solution is examined with: its cases, its limits and its problem's helpers.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result};

use crate::files::shown;
use crate::judge::process::{Limits, Runner};
use crate::judge::{Helper, HelperFault, Referee, Trial};
use crate::locate::relocate;
use crate::pipeline::Pipeline;
use crate::problem::cases::{self, Case, Input};
use crate::problem::{Problem, Submission};
use crate::profile::Judge;
use crate::settings::Settings;
use crate::text::normalised_file;

/// What a program may print beyond four times its answer.
const OUTPUT_ALLOWANCE: u64 = 64 << 20;

impl Pipeline {
    /// The problem's `generate`, `check` or `interact`, compiled, if it has that one.
    pub(crate) fn helper(&self, problem: &Problem, name: &str) -> Result<Option<Helper>> {
        let Some(source) = problem.helper(name) else { return Ok(None) };
        let built = self
            .build_helper(name, &source)
            // As plain text, so that nobody takes it for the solution's compile error.
            .map_err(|error| anyhow::anyhow!("cannot build {}\n{error:#}", shown(&source)))?;
        Ok(Some(Helper { source, program: built.program }))
    }

    /// What judges a program by `settings`, with no helper.
    pub(crate) fn plain_referee(&self, judge: &Judge, settings: &Settings) -> Referee {
        let (cpu, memory) =
            (Duration::from_millis(settings.time_limit_ms), settings.memory_limit_mb << 20);
        let limits =
            Limits { cpu, memory, stack: judge.stack.unwrap_or(memory), output: OUTPUT_ALLOWANCE };
        Referee {
            shape: judge.shape,
            limits,
            rules: settings.rules,
            checker: None,
            interactor: None,
            backtrace: self.debug,
        }
    }

    /// What judges the solutions of `problem`.
    pub(crate) fn referee(&self, problem: &Problem, settings: &Settings) -> Result<Referee> {
        let (checker, interactor) =
            (self.helper(problem, "check")?, self.helper(problem, "interact")?);
        Ok(Referee { checker, interactor, ..self.plain_referee(problem.judge(), settings) })
    }

    /// A submission's own cases, with what runs them, and the files in `cases` that are none.
    pub(crate) fn exam(
        &self,
        submission: &Submission,
        settings: &Settings,
    ) -> Result<(Exam, Vec<PathBuf>)> {
        let problem = submission.problem;
        let (mut cases, skipped) = cases::find(&problem.folder.join("cases"))?;
        let mut generator = None;
        if !settings.generated.is_empty() && !submission.is_brute_force() {
            generator = Some(self.helper(problem, "generate")?.with_context(|| {
                format!("{} has `[generated]` cases but no generate.rs", shown(&problem.folder))
            })?);
            cases.extend(settings.generated.iter().map(|(shape, seed)| Case {
                name: format!("generated-{shape}"),
                input: Input::Generated { shape: shape.clone(), seed: *seed },
                answer: None,
            }));
        }
        Ok((Exam { referee: self.referee(problem, settings)?, generator, cases }, skipped))
    }

    /// Puts the panic of a helper that failed at its author's own lines.
    pub(crate) fn locate_fault(&self, error: Error) -> Error {
        if let Some(fault) = error.downcast_ref::<HelperFault>()
            && let Ok(built) = self.build_helper("helper", &fault.source)
        {
            return anyhow::anyhow!("{}", relocate(&format!("{error:#}"), &built.bundle));
        }
        error
    }
}

/// Cases, and all that it takes to judge a program on them.
pub(crate) struct Exam {
    pub referee: Referee,
    pub generator: Option<Helper>,
    pub cases: Vec<Case>,
}

impl Exam {
    /// The clean input and answer of `case`, which last until the runner's next case.
    pub(crate) fn files(
        &self,
        runner: &mut Runner,
        case: &Case,
    ) -> Result<(PathBuf, Option<PathBuf>)> {
        let input = match &case.input {
            Input::File(path) => path.clone(),
            Input::Generated { shape, seed } => {
                let generator = self.generator.as_ref().context("there is no generator")?;
                generator.generate(runner, *seed, Some(shape), None)?
            }
        };
        let answer = case.answer.as_ref().map(|path| normalised_file(path, &runner.file("answer")));
        Ok((normalised_file(&input, &runner.file("input"))?, answer.transpose()?))
    }

    /// Judges `program` on `case`, and returns the input too.
    pub(crate) fn judge(
        &self,
        runner: &mut Runner,
        program: &Path,
        case: &Case,
    ) -> Result<(Trial, PathBuf)> {
        let place = || match &case.input {
            Input::File(path) => format!("cannot judge {}", shown(path)),
            Input::Generated { .. } => format!("cannot judge the case {}", case.name),
        };
        let (input, answer) = self.files(runner, case).with_context(place)?;
        let trial = self.referee.judge(runner, program, &input, answer.as_deref());
        Ok((trial.with_context(place)?, input))
    }
}
