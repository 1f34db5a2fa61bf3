//! From a solution's file to a program ready for its cases: where the bundler meets the judge.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result};

use crate::bundle::{Bundle, CompileError, Entry, Options, Project};
use crate::files::shown;
use crate::judge::process::{Limits, Runner};
use crate::judge::{Helper, HelperFault, Referee, Refusal, SOURCE_NAME, Trial, compile};
use crate::leetcode::driver::driver;
use crate::problem::cases::{self, Case, Input};
use crate::problem::{Problem, Settings, Submission};
use crate::profile::{Edition, Judge, Shape};
use crate::rustc::Rustc;
use crate::text::{mended_file, read_text};

/// The standard library's debug data is most of a program's size and link time, and does nothing.
const STRIP: &[&str] = &["-C", "strip=debuginfo"];
const DEBUG: &[&str] =
    &["-C", "overflow-checks=on", "-C", "debug-assertions=on", "-C", "debuginfo=1"];
/// Helpers run briefly, so they are compiled for a quick build and for catching their own faults.
const HELPER: &[&str] =
    &["-Copt-level=1", "-Ccodegen-units=1", "-Coverflow-checks=on", "-Cstrip=debuginfo"];

/// What a program may print beyond four times its answer.
const OUTPUT_ALLOWANCE: u64 = 64 << 20;

/// A project, and how its solutions are to be compiled.
pub(crate) struct Pipeline {
    pub project: Project,
    /// The compiler for solutions, if not the user's own.
    pub rustc: Option<Rustc>,
    /// The edition for solutions, if not their judge's.
    pub edition: Option<Edition>,
    pub debug: bool,
}

/// A compiled solution.
pub(crate) struct Built {
    pub bundle: Bundle,
    pub program: PathBuf,
}

/// The options that give the text of a submission file.
pub(crate) fn default_options(judge: Option<&'static Judge>) -> Options {
    Options { judge, minify: false, prune: true, verify: true, rustc: None }
}

impl Pipeline {
    pub(crate) fn load(manifest: &Path) -> Result<Self> {
        Ok(Self { project: Project::load(manifest)?, rustc: None, edition: None, debug: false })
    }

    pub(crate) fn entry(&self, submission: &Submission) -> Result<Entry> {
        let name = crate::problem::binary_name(&submission.name());
        self.project.program(&name, &submission.source())
    }

    pub(crate) fn build_submission(&self, submission: &Submission) -> Result<Built> {
        self.build(&self.entry(submission)?, Some(submission.problem.judge()))
    }

    /// Bundles and compiles a solution. One that does not compile gives a [`CompileError`].
    pub(crate) fn build(&self, entry: &Entry, judge: Option<&'static Judge>) -> Result<Built> {
        let rules = judge.unwrap_or(Judge::other());
        let rustc = self.rustc.as_ref().unwrap_or(self.project.rustc());
        let flags = [rules.flags, if self.debug { DEBUG } else { STRIP }].concat();
        self.bundle_and_compile(entry, judge, |bundle| {
            let mut text = bundle.text.clone();
            if rules.shape == Shape::LeetCode {
                let driver = driver(&text, &read_text(&entry.source)?).map_err(|error| {
                    CompileError(format!("error: {}: {error}", shown(&entry.source)))
                })?;
                text += &driver.text;
                bundle.warnings.extend(driver.warning);
            }
            // Edition 2024 came with Rust 1.85.
            let newest = if rustc.minor < 85 { Edition::E2021 } else { Edition::E2024 };
            let edition = self.edition.unwrap_or(bundle.edition.min(newest));
            compile(&text, edition, &flags, rustc, self.project.cache())
        })
    }

    /// The compile that makes the program is the bundle's check too. Only if it fails is the
    /// bundler asked to verify, for it may then fall back on a bundle with less pruned.
    fn bundle_and_compile(
        &self,
        entry: &Entry,
        judge: Option<&'static Judge>,
        compile: impl Fn(&mut Bundle) -> Result<PathBuf>,
    ) -> Result<Built> {
        let attempt = |mut bundle: Bundle| match compile(&mut bundle) {
            Ok(program) => Ok(Built { bundle, program }),
            Err(error) => Err(match error.downcast::<Refusal>() {
                Ok(Refusal(json)) => CompileError(bundle.explain(&json)).into(),
                Err(other) => other,
            }),
        };
        let options = Options { rustc: self.rustc.clone(), ..default_options(judge) };
        let bundle = self.project.bundle(entry, &Options { verify: false, ..options.clone() })?;
        let text = bundle.text.clone();
        attempt(bundle).or_else(|error: Error| {
            match error.is::<CompileError>().then(|| self.project.bundle(entry, &options)) {
                Some(Ok(verified)) if verified.text != text => attempt(verified),
                // It has seen more of the library, and so gives better advice.
                Some(Err(better)) if better.is::<CompileError>() => Err(better),
                _ => Err(error),
            }
        })
    }

    /// The problem's `generate`, `check` or `interact`, compiled, if it has that one.
    pub(crate) fn helper(&self, problem: &Problem, name: &str) -> Result<Option<Helper>> {
        let Some(source) = problem.helper(name) else { return Ok(None) };
        let (rustc, cache) = (self.project.rustc(), self.project.cache());
        let built = self
            .bundle_and_compile(&self.project.program(name, &source)?, None, |bundle| {
                compile(&bundle.text, bundle.edition, HELPER, rustc, cache)
            })
            // As plain text, so that nobody takes it for the solution's compile error.
            .map_err(|error| anyhow::anyhow!("cannot build {}\n{error:#}", shown(&source)))?;
        Ok(Some(Helper { source, program: built.program }))
    }

    /// What judges a program by `settings`, with no helper.
    pub(crate) fn plain_referee(&self, shape: Shape, settings: &Settings) -> Referee {
        let (cpu, memory) =
            (Duration::from_millis(settings.time_limit_ms), settings.memory_limit_mb << 20);
        let limits = Limits { cpu, memory, stack: memory, output: OUTPUT_ALLOWANCE };
        Referee {
            shape,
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
        Ok(Referee { checker, interactor, ..self.plain_referee(problem.judge().shape, settings) })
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
            && let Ok(entry) = self.project.program("helper", &fault.source)
            && let Ok(bundle) =
                self.project.bundle(&entry, &Options { verify: false, ..default_options(None) })
        {
            return anyhow::anyhow!("{}", relocate(&format!("{error:#}"), &bundle));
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
        let answer = case.answer.as_ref().map(|path| mended_file(path, &runner.file("answer")));
        Ok((mended_file(&input, &runner.file("input"))?, answer.transpose()?))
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

/// What a program said, with each place in the compiled file turned into its author's. A backtrace
/// keeps only the frames that have such a place.
pub(crate) fn relocate(said: &str, bundle: &Bundle) -> String {
    let relocate_line = |line: &str| {
        let (before, after) = line.split_once(&format!("{SOURCE_NAME}:"))?;
        // A backtrace puts a folder before the name.
        let before = if before.trim_start().starts_with("at ") { "  at " } else { before };
        let end = after.find(|it: char| !it.is_ascii_digit() && it != ':').unwrap_or(after.len());
        let numbers = after[..end].trim_end_matches(':');
        let (row, column) = numbers.split_once(':')?;
        let place = bundle.origin(row.parse().ok()?, column.parse().ok()?)?;
        let rest = &after[numbers.len()..];
        Some(format!("{before}{}:{}:{}{rest}", shown(&place.file), place.line, place.column))
    };
    let (message, backtrace) = said.split_once("stack backtrace:\n").unwrap_or((said, ""));
    let message =
        message.lines().filter(|line| !line.starts_with("note: run with `RUST_BACKTRACE"));
    let mut lines: Vec<String> =
        message.map(|line| relocate_line(line).unwrap_or(line.to_owned())).collect();
    let mut seen = HashSet::new();
    let frames =
        backtrace.lines().filter_map(relocate_line).filter(|frame| seen.insert(frame.clone()));
    lines.extend(frames);
    lines.join("\n")
}
