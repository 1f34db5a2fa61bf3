//! What a compiled solution is tested with: its cases, its limits and its problem's helpers.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result};

use crate::bundle::Entry;
use crate::bundle::locate::relocate;
use crate::common::cache::file_digest;
use crate::common::config::judge::Judge;
use crate::common::config::problem::ProblemConfig;
use crate::common::files::shown;
use crate::common::text::normalised_file;
use crate::testing::builder::Builder;
use crate::testing::runner::process::{Limits, Program, Runner};
use crate::testing::runner::{Helper, HelperFault, Order, Referee, Trial};
use crate::workspace::cases::{self, Case, Input};
use crate::workspace::{Problem, Role, Submission};

/// What a program may print beyond four times its answer.
const OUTPUT_ALLOWANCE: u64 = 64 << 20;

/// With this many inputs and no answer, a problem that has a checker is taken for a scored one.
const MANY_INPUTS: usize = 10;

impl Builder {
    /// The problem's helper in that role, ready to run, if it has one. A command comes first.
    pub(crate) fn helper(
        &self,
        problem: &Problem,
        config: &ProblemConfig,
        role: Role,
    ) -> Result<Option<Helper>> {
        if let Some(command) = command_helper(config, role, &problem.folder) {
            return Ok(Some(command));
        }
        let Some(source) = problem.helper(role) else { return Ok(None) };
        // As plain text, so that nobody takes it for the solution's compile error.
        let unbuilt = |error| anyhow::anyhow!("cannot build {}\n{error:#}", shown(&source));
        let build = |batch: &Entry| Ok(self.build_helper_entry(batch)?.program);
        let (program, env) = match self.helper_batches.find(&source, &self.project, build) {
            Some((batch, variable)) => (batch, vec![variable]),
            None => (self.build_helper(role.stem(), &source).map_err(unbuilt)?.program, Vec::new()),
        };
        let (name, program) = (format!("{}.rs", role.stem()), Program::cached(program));
        Ok(Some(Helper { name, source: Some(source), program, env, protocol: config.protocol }))
    }

    /// As [`Self::helper`], for a command that cannot do without a generator.
    pub(crate) fn generator(&self, problem: &Problem, config: &ProblemConfig) -> Result<Helper> {
        self.helper(problem, config, Role::Generator)?.with_context(|| {
            format!(
                "{0} has no generate.rs\nhelp: `pasteup new {0} --generate` starts one",
                problem.name()
            )
        })
    }

    /// What judges a program by `config`, whose commands run in `folder`.
    pub(crate) fn plain_referee(
        &self,
        judge: &Judge,
        config: &ProblemConfig,
        folder: &Path,
    ) -> Referee {
        let (cpu, memory) =
            (Duration::from_millis(config.time_limit_ms), config.memory_limit_mb << 20);
        Referee {
            shape: judge.shape,
            limits: Limits {
                cpu,
                memory,
                stack: judge.stack.unwrap_or(memory),
                output: OUTPUT_ALLOWANCE,
            },
            rules: config.rules,
            named_files: config.named_files.clone(),
            checker: command_helper(config, Role::Checker, folder),
            interactor: command_helper(config, Role::Interactor, folder),
            goal: config.goal,
            // A debug build keeps `debug!`.
            stderr_rule: (judge.punishes_stderr && !self.debug).then(|| stderr_rule(judge)),
            backtrace: self.debug,
        }
    }

    /// What judges the solutions of `problem`.
    pub(crate) fn referee(&self, problem: &Problem, config: &ProblemConfig) -> Result<Referee> {
        let checker = self.helper(problem, config, Role::Checker)?;
        let interactor = self.helper(problem, config, Role::Interactor)?;
        Ok(Referee {
            checker,
            interactor,
            ..self.plain_referee(problem.judge(), config, &problem.folder)
        })
    }

    /// A submission's own cases, with what runs them, and the files in `cases` that are none.
    pub(crate) fn test_set(
        &self,
        submission: &Submission,
        config: &ProblemConfig,
    ) -> Result<(TestSet, Vec<PathBuf>)> {
        let problem = submission.problem;
        let referee = self.referee(problem, config)?;
        let (mut cases, skipped) =
            cases::find_for(&problem.folder.join("cases"), referee.needs_no_answer())?;
        let mut generator = None;
        if !config.generated.is_empty() && !submission.is_brute_force() {
            generator = Some(
                self.generator(problem, config).context("cannot make the `[generated]` cases")?,
            );
            cases.extend(config.generated.iter().map(|(shape, seed)| Case {
                name: format!("generated-{shape}"),
                input: Input::Generated { shape: shape.clone(), seed: *seed },
                answer: None,
            }));
        }
        Ok((TestSet { referee, generator, cases, home: problem.folder.clone() }, skipped))
    }

    /// Puts the panic of a helper that failed at its author's own lines.
    pub(crate) fn locate_fault(&self, error: Error) -> Error {
        if let Some(fault) = error.downcast_ref::<HelperFault>()
            && let Some(source) = &fault.helper.source
            && let Ok(built) = self.build_helper("helper", source)
        {
            return anyhow::anyhow!("{}", relocate(&format!("{error:#}"), &built.bundle));
        }
        error
    }
}

fn stderr_rule(judge: &Judge) -> String {
    format!(
        "wrote to standard error, which {} counts as a runtime error\n\
         help: use `debug!` in place of eprintln! and dbg!; the paste leaves it out\n\
         note: this rule was not seen on the live judge; `punishes_stderr = false` under [judges.{}] in pasteup.toml turns it off",
        judge.title, judge.name
    )
}

fn command_helper(config: &ProblemConfig, role: Role, folder: &Path) -> Option<Helper> {
    let words = config.commands.get(role.key())?;
    let (name, program) = (format!("`{}`", words.join(" ")), Program::command(words, folder));
    Some(Helper { name, source: None, program, env: Vec::new(), protocol: config.protocol })
}

/// Cases, and all that it takes to judge a program on them.
pub(crate) struct TestSet {
    pub referee: Referee,
    pub generator: Option<Helper>,
    pub cases: Vec<Case>,
    /// The folder that keeps a scored problem's outputs and best scores.
    pub home: PathBuf,
}

impl TestSet {
    /// Whether it is of a scored problem, as far as can be told before a case has run.
    pub(crate) fn looks_scored(&self) -> bool {
        let has_only_inputs =
            self.cases.len() >= MANY_INPUTS && self.cases.iter().all(|it| it.answer.is_none());
        self.referee.goal.is_some() || has_only_inputs && self.referee.needs_no_answer()
    }

    /// A text that changes whenever the test set does. What a user's command depends on is not known.
    pub(crate) fn fingerprint(&self) -> Option<String> {
        let helpers = [&self.generator, &self.referee.checker, &self.referee.interactor];
        if helpers.into_iter().flatten().any(|helper| helper.source.is_none()) {
            return None;
        }
        let mut text = format!("{:?} {:?} {:?}", self.referee, self.generator, self.cases);
        for case in &self.cases {
            let input = if let Input::File(path) = &case.input { Some(path) } else { None };
            for path in input.into_iter().chain(&case.answer) {
                text += &file_digest(path).ok()?;
            }
        }
        Some(text)
    }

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
                generator.generate(
                    runner,
                    Order { seed: *seed, shape: Some(shape), ..Order::default() },
                )?
            }
        };
        let answer = case.answer.as_ref().map(|path| normalised_file(path, &runner.file("answer")));
        Ok((normalised_file(&input, &runner.file("input"))?, answer.transpose()?))
    }

    /// Judges `program` on `case`.
    pub(crate) fn judge(
        &self,
        runner: &mut Runner,
        program: &Program,
        case: &Case,
    ) -> Result<Trial> {
        let place = || match &case.input {
            Input::File(path) => format!("cannot judge {}", shown(path)),
            Input::Generated { .. } => format!("cannot judge the case {}", case.name),
        };
        let (input, answer) = self.files(runner, case).with_context(place)?;
        self.referee.judge(runner, program, &input, answer.as_deref()).with_context(place)
    }
}
