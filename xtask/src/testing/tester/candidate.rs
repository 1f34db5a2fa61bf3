//! A solution made ready for testing: compiled, with its cases found.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::last_result::source_digest;
use crate::bundle::Entry;
use crate::common::config::judge::Judge;
use crate::common::config::problem::ProblemConfig;
use crate::common::files::shown;
use crate::common::names::{counted, nearest};
use crate::common::parallel;
use crate::common::text::read_text;
use crate::testing::builder::{Builder, Built};
use crate::testing::runner::Referee;
use crate::testing::test_set::TestSet;
use crate::workspace::Submission;
use crate::workspace::cases::{self, Case, Input};

/// A solution with all that testing it takes, or what went wrong on the way.
pub(crate) struct Candidate {
    pub name: String,
    pub judge: &'static Judge,
    /// A digest of its own file, taken before that was compiled.
    pub source: String,
    pub ready: Result<(Built, TestSet)>,
    pub notes: Vec<String>,
    /// Its program, if that calls `debug!`, which the judged text leaves out.
    pub debuggable: Option<Entry>,
    pub standing: Standing,
}

/// What a run shows of a submission's verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    /// It faces all its own cases, as it would be pasted.
    Official,
    /// It faces only some of them, which can show only a failure.
    SomeCases,
    /// The cases, the limits or the build are not its own.
    Unofficial,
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
        let ready = problem.config().and_then(|config| {
            let config = selection.limits(config);
            let build = || builder.build_submission(submission);
            if selection.folder.is_some() {
                let built = build()?;
                let referee = builder.referee(problem, &config)?;
                return Ok((built, selection.given_test_set(referee, &problem.folder, &mut notes)?));
            }
            let (built, test_set) = parallel::both(build, || builder.test_set(submission, &config));
            let (built, (mut test_set, skipped)) = (built?, test_set?);
            notes.extend(skipped_note(&skipped));
            if config.interactive && test_set.referee.interactor.is_none() {
                notes.push(format!(
                    "{name} is interactive, and has no interactor\nhelp: `pasteup new {} --interact` starts one",
                    problem.name()
                ));
            }
            selection.keep_named(&mut test_set.cases)?;
            Ok((built, test_set))
        });
        let standing = match selection.names {
            _ if Selection::default() != (Selection { names: &[], ..selection }) => {
                Standing::Unofficial
            }
            [] => Standing::Official,
            _ => Standing::SomeCases,
        };
        let debuggable = builder.entry(submission).ok().filter(calls_debug);
        Self { name, judge: problem.judge(), source, ready, notes, debuggable, standing }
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
