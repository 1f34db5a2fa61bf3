//! A solution made ready for testing: compiled, with its cases found.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::bundle::Entry;
use crate::exam::Exam;
use crate::files::shown;
use crate::judge::Referee;
use crate::names::{counted, nearest};
use crate::parallel;
use crate::pipeline::{Built, Pipeline};
use crate::problem::Submission;
use crate::problem::cases::{self, Case, Input};
use crate::profile::Judge;
use crate::settings::Settings;
use crate::text::read_text;

/// A solution with all that testing it takes, or what went wrong on the way.
pub(crate) struct Candidate {
    pub name: String,
    pub judge: &'static Judge,
    pub ready: Result<(Built, Exam)>,
    pub notes: Vec<String>,
    /// Its program, if that calls `debug!`, which the judged text leaves out.
    pub debuggable: Option<Entry>,
    /// Whether it faces its own cases and limits, all of them, so that the verdict is its standing.
    pub is_official: bool,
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
    pub(crate) fn of(pipeline: &Pipeline, submission: &Submission, selection: Selection) -> Self {
        let (problem, name, mut notes) =
            (submission.problem, submission.name(), submission.problem.faults.clone());
        if submission.is_unsolved() {
            notes.push(format!(
                "{name} is unsolved: {} is still the template",
                shown(&submission.source())
            ));
        }
        let ready = problem.settings().and_then(|settings| {
            let settings = selection.limits(settings);
            let build = || pipeline.build_submission(submission);
            if selection.folder.is_some() {
                let built = build()?;
                let referee = pipeline.referee(problem, &settings)?;
                return Ok((built, selection.given_exam(referee, &problem.folder, &mut notes)?));
            }
            let (built, exam) = parallel::both(build, || pipeline.exam(submission, &settings));
            let (built, (mut exam, skipped)) = (built?, exam?);
            notes.extend(skipped_note(&skipped));
            if settings.interactive && exam.referee.interactor.is_none() {
                notes.push(format!(
                    "{name} is interactive, and has no interactor\nhelp: `pasteup new {} --interact` starts one",
                    problem.name()
                ));
            }
            selection.keep_named(&mut exam.cases)?;
            Ok((built, exam))
        });
        let is_official = selection == Selection::default();
        let debuggable = pipeline.entry(submission).ok().filter(calls_debug);
        Self { name, judge: problem.judge(), ready, notes, debuggable, is_official }
    }

    /// Makes it an error that there is no case, for a command whose whole job is to run them.
    pub(crate) fn needing_cases(mut self, submission: &Submission) -> Self {
        if self.ready.as_ref().is_ok_and(|(_, exam)| exam.cases.is_empty())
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
    pub(crate) fn limits(&self, settings: Settings) -> Settings {
        Settings {
            time_limit_ms: self.time_limit_ms.unwrap_or(settings.time_limit_ms),
            memory_limit_mb: self.memory_limit_mb.unwrap_or(settings.memory_limit_mb),
            ..settings
        }
    }

    /// The cases of `--cases`. An input that nothing could judge is skipped.
    pub(crate) fn given_exam(
        &self,
        referee: Referee,
        home: &Path,
        notes: &mut Vec<String>,
    ) -> Result<Exam> {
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
        Ok(Exam { referee, generator: None, cases, home: home.to_owned() })
    }

    fn keep_named(&self, cases: &mut Vec<Case>) -> Result<()> {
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
