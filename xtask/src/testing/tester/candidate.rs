//! A solution made ready for testing: compiled, with its cases found.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};

use anyhow::{Result, bail, ensure};

use super::last_result::{inputs_digest, source_digest};
use super::preview::first_failure;
use crate::bundle::Entry;
use crate::common::cancel::Cancel;
use crate::common::config::judge::Judge;
use crate::common::config::problem::ProblemConfig;
use crate::common::files::shown;
use crate::common::names::{counted, nearest};
use crate::common::parallel;
use crate::common::text::read_text;
use crate::testing::builder::{Builder, Built};
use crate::testing::runner::{Referee, Verdict};
use crate::testing::test_set::TestSet;
use crate::workspace::Submission;
use crate::workspace::cases::{self, Case, Input};
use crate::workspace::digests::shared_digest;

/// A solution with all that testing it takes, or what went wrong on the way.
pub(crate) struct Candidate {
    pub name: String,
    pub judge: &'static Judge,
    /// A digest of its own file, taken before that was compiled.
    pub source: String,
    /// Digests, from the same time, of the library with the settings, and of those with the problem.
    pub shared: String,
    pub inputs: String,
    /// The case whose failure has been shown already, and its verdict.
    pub previewed: Option<(String, Verdict)>,
    pub ready: Result<(Built, TestSet)>,
    pub notes: Vec<String>,
    /// Its program, if that calls `debug!`, which the judged text leaves out.
    pub debuggable: Option<Entry>,
    pub coverage: Coverage,
}

/// What a run shows of a submission's verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// It faces all its own cases, as it would be pasted.
    AllCases,
    /// It faces only some of them, which can show only a failure.
    SomeCases,
    /// The cases, the limits or the build are not its own.
    OtherRules,
}

/// How a run departs from the problem's own cases and limits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Selection<'a> {
    /// A folder of other cases.
    pub folder: Option<&'a Path>,
    /// The only cases to run.
    pub names: &'a [String],
    pub time_limit_ms: Option<u64>,
    pub memory_limit_mb: Option<u64>,
    /// The reference program runs the cases first, to show a failure sooner.
    pub previews: bool,
}

impl Candidate {
    /// Compiles a submission and its problem's helpers, and finds its cases.
    pub(crate) fn of(builder: &Builder, submission: &Submission, selection: Selection) -> Self {
        let (problem, name, mut notes) =
            (submission.problem, submission.name(), submission.problem.faults.clone());
        if submission.is_unsolved() {
            notes.push(format!(
                "{name} is unsolved: {} is still the template",
                shown(&submission.source())
            ));
        }
        let source = source_digest(submission);
        let ([mut shared, mut inputs], mut previewed) = (<[String; 2]>::default(), None);
        let ready = problem.config().and_then(|config| {
            let config = selection.limits(config);
            if selection.folder.is_some() {
                let built = builder.build_submission(submission)?;
                let referee = builder.referee(problem, &config)?;
                return Ok((
                    built,
                    selection.given_test_set(referee, &problem.folder, &mut notes)?,
                ));
            }
            let (sender, references) = mpsc::channel();
            let (references, is_built) = (Mutex::new(references), Arc::<Cancel>::default());
            let build = || {
                let try_out = move |reference| _ = sender.send(reference);
                let (entry, options) =
                    (builder.entry(submission)?, builder.options(Some(problem.judge())));
                let built =
                    builder.build_with(&entry, options, selection.previews.then_some(&try_out));
                is_built.set(true);
                built
            };
            let prepare = || {
                let shared = shared_digest(builder.project.root(), &problem.site);
                let digests = [inputs_digest(submission, &shared), shared];
                let found = builder.test_set(submission, &config);
                let reference = || references.lock().ok()?.recv().ok();
                let shown =
                    found.as_ref().ok().filter(|_| selection.previews).and_then(|(test_set, _)| {
                        first_failure(&name, reference, test_set, is_built.clone()).ok()?
                    });
                (digests, found, shown)
            };
            let (built, found);
            (built, ([inputs, shared], found, previewed)) = parallel::both(build, prepare);
            let (built, (mut test_set, skipped)) = (built?, found?);
            notes.extend(skipped_note(&skipped));
            if config.interactive && test_set.referee.interactor.is_none() {
                let help = format!("`pasteup new {} --interact` starts one", problem.name());
                notes.push(format!("{name} is interactive, and has no interactor\nhelp: {help}"));
            }
            selection.keep_named(&mut test_set.cases)?;
            Ok((built, test_set))
        });
        let coverage = match selection.names {
            _ if Selection::default()
                != (Selection { names: &[], previews: false, ..selection }) =>
            {
                Coverage::OtherRules
            }
            [] => Coverage::AllCases,
            _ => Coverage::SomeCases,
        };
        let debuggable = builder.entry(submission).ok().filter(calls_debug);
        Self {
            name,
            judge: problem.judge(),
            source,
            shared,
            inputs,
            previewed,
            ready,
            notes,
            debuggable,
            coverage,
        }
    }

    /// Makes it an error that there is no case, for a command whose whole job is to run them.
    pub(crate) fn needing_cases(mut self, submission: &Submission) -> Self {
        if self.ready.as_ref().is_ok_and(|(_, test_set)| test_set.cases.is_empty())
            && !submission.is_unsolved()
        {
            self.ready = Err(anyhow::anyhow!(
                "{} compiles, but has no case\nhelp: run `pasteup new {} --case`, or put 1.in and 1.out in {}",
                self.name,
                submission.problem.name(),
                shown(&submission.problem.folder.join("cases"))
            ));
        }
        self
    }
}

impl Selection<'_> {
    pub(crate) fn limits(&self, config: ProblemConfig) -> ProblemConfig {
        ProblemConfig {
            time_limit_ms: self.time_limit_ms.unwrap_or(config.time_limit_ms),
            memory_limit_mb: self.memory_limit_mb.unwrap_or(config.memory_limit_mb),
            ..config
        }
    }

    /// The cases of `--cases`. An input that nothing could judge is skipped.
    pub(crate) fn given_test_set(
        &self,
        referee: Referee,
        home: &Path,
        notes: &mut Vec<String>,
    ) -> Result<TestSet> {
        let Some(folder) = self.folder else {
            bail!(
                "this Cargo project has no problem folders\nhelp: say where the cases are with --cases DIR"
            );
        };
        ensure!(folder.is_dir(), "there is no folder {}", shown(folder));
        let needs_no_answer = referee.needs_no_answer();
        let (found, mut skipped) = cases::find_for(folder, needs_no_answer)?;
        let mut cases = Vec::new();
        for case in found {
            match case {
                Case { answer: None, input: Input::File(path), .. } if !needs_no_answer => {
                    skipped.push(path)
                }
                case => cases.push(case),
            }
        }
        skipped.retain(|path| !path.ends_with("problem.toml"));
        ensure!(
            !cases.is_empty(),
            "there is no case in {}\n{}help: a case is an input with its answer, such as 1.in and 1.out, \
             input-1.txt and output-1.txt, or in/1.txt and out/1.txt; with a checker, an input is enough",
            shown(folder),
            skipped_note(&skipped).map_or(String::new(), |note| format!("note: {note}\n"))
        );
        notes.extend(skipped_note(&skipped));
        self.keep_named(&mut cases)?;
        Ok(TestSet { referee, generator: None, cases, home: home.to_owned() })
    }

    pub(crate) fn keep_named(&self, cases: &mut Vec<Case>) -> Result<()> {
        let is_called = |case: &Case, name: &String| {
            case.name == *name || matches!(&case.input, Input::File(path) if path.ends_with(name))
        };
        if let Some(name) =
            self.names.iter().find(|name| !cases.iter().any(|case| is_called(case, name)))
        {
            match nearest(name, cases.iter().map(|case| case.name.as_str()), 5).as_str() {
                "" => bail!("there is no case `{name}`; there are no cases at all"),
                near => bail!("there is no case `{name}`\nhelp: the nearest are {near}"),
            }
        }
        cases.retain(|case| {
            self.names.is_empty() || self.names.iter().any(|name| is_called(case, name))
        });
        Ok(())
    }
}

fn calls_debug(entry: &Entry) -> bool {
    let source = read_text(&entry.source).unwrap_or_default();
    source.lines().any(|line| line.split("//").next().is_some_and(|code| code.contains("debug!")))
}

fn skipped_note(files: &[PathBuf]) -> Option<String> {
    let names: Vec<_> = files.iter().take(20).map(|path| shown(path)).collect();
    let more = if files.len() > names.len() { ", ..." } else { "" };
    let count = counted(files.len(), "file");
    (!files.is_empty()).then(|| {
        format!(
            "skipped {count}, compressed or without a matching input or answer: {}{more}",
            names.join(", ")
        )
    })
}
