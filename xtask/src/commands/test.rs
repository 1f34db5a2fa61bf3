//! `pasteup test`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use crate::bundle::CompileError;
use crate::cli::TestArgs;
use crate::exam::Exam;
use crate::files::shown;
use crate::judge::process::Runner;
use crate::judge::{Referee, Trial, Verdict};
use crate::names::counted;
use crate::pipeline::{Built, Pipeline};
use crate::problem::cases::{self, Case, Input};
use crate::problem::{Reach, Submission, Workspace};
use crate::profile::Judge;
use crate::rustc::Rustc;
use crate::settings::Settings;
use crate::status::{Status, failed, is_closed_pipe};
use crate::target::{Target, target};
use crate::terminal::{Progress, complain, harmless, note, say, tell, warn};
use crate::text::head;
use crate::{parallel, report};

/// How many failed cases of a submission are shown in full.
const DETAILED_FAILURES: usize = 3;

/// A solution with all that testing it takes, or what went wrong on the way.
pub(super) struct Candidate {
    name: String,
    judge: &'static Judge,
    ready: Result<(Built, Exam)>,
    notes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    EveryCase,
    /// A line a submission, and the cases that fail.
    Summary,
    Json,
}

pub(super) fn run(args: &TestArgs, here: &Path) -> Result<Status> {
    let (pipeline, candidates) = match target(&args.cargo, &args.problems, here)? {
        Target::Cargo { manifest, folder } => {
            let pipeline = load(args, &manifest)?;
            let candidate = prepare_binary(args, &pipeline, &manifest, &folder)?;
            (pipeline, vec![candidate])
        }
        Target::Problems(root) => {
            let workspace = Workspace::open(root)?.with_manifests_repaired()?;
            let selected = workspace.select(&args.problems, here, Reach::MainOnly)?;
            if selected.is_empty() {
                note("there is nothing to test; `pasteup new boj/1000` makes a problem");
                return Ok(Status::Fine);
            }
            ensure!(
                args.cases.is_none() || selected.iter().all(|it| it.problem == selected[0].problem),
                "--cases holds one problem's cases\nhelp: name that problem"
            );
            let pipeline = load(args, &workspace.manifest())?;
            let progress = Progress::new("compiling", selected.len());
            let candidates = parallel::map(&selected, |submission| {
                let candidate = prepare(&pipeline, submission, Some(args));
                progress.step();
                candidate
            });
            (pipeline, candidates)
        }
    };
    let format = match candidates.len() {
        _ if args.json => Format::Json,
        1 => Format::EveryCase,
        _ => Format::Summary,
    };
    let (mut runner, mut statuses) = (Runner::supervised()?, Vec::new());
    for candidate in candidates {
        let has_no_case = candidate.ready.as_ref().is_ok_and(|(_, exam)| exam.cases.is_empty());
        let status = examine(&pipeline, &mut runner, candidate, format)?;
        statuses.extend((!has_no_case).then_some(status));
    }
    if format == Format::Summary {
        let passed = statuses.iter().filter(|&&status| status == Status::Fine).count();
        say(format_args!("{passed} of {} passed", counted(statuses.len(), "submission")))?;
    }
    Ok(statuses.into_iter().fold(Status::Fine, Status::max))
}

fn load(args: &TestArgs, manifest: &Path) -> Result<Pipeline> {
    let pipeline = Pipeline::load(manifest)?;
    let rustc = args.rustc.as_deref().map(|path| Rustc::find(Some(path), pipeline.project.cache()));
    Ok(Pipeline { rustc: rustc.transpose()?, edition: args.edition, debug: args.debug, ..pipeline })
}

fn with_limits(settings: Settings, args: Option<&TestArgs>) -> Settings {
    Settings {
        time_limit_ms: args.and_then(|args| args.time_limit_ms).unwrap_or(settings.time_limit_ms),
        memory_limit_mb: args
            .and_then(|args| args.memory_limit_mb)
            .unwrap_or(settings.memory_limit_mb),
        ..settings
    }
}

/// Compiles a submission and its problem's helpers, and finds its cases.
pub(super) fn prepare(
    pipeline: &Pipeline,
    submission: &Submission,
    args: Option<&TestArgs>,
) -> Candidate {
    let (problem, mut notes) = (submission.problem, Vec::new());
    if submission.is_unsolved() {
        notes.push(format!(
            "{} is unsolved: {} is still the template",
            submission.name(),
            shown(&submission.source())
        ));
    }
    let ready = problem.settings().and_then(|settings| {
        let settings = with_limits(settings, args);
        let built = pipeline.build_submission(submission)?;
        if let Some(folder) = args.and_then(|args| args.cases.as_deref()) {
            return Ok((
                built,
                given_cases(folder, pipeline.referee(problem, &settings)?, &mut notes)?,
            ));
        }
        let (exam, skipped) = pipeline.exam(submission, &settings)?;
        notes.extend(skipped_note(&skipped));
        ensure!(
            !exam.cases.is_empty() || submission.is_unsolved(),
            "{} compiles, but has no case\nhelp: put 1.in and 1.out in {}",
            submission.name(),
            shown(&problem.folder.join("cases"))
        );
        Ok((built, exam))
    });
    Candidate { name: submission.name(), judge: problem.judge(), ready, notes }
}

fn prepare_binary(
    args: &TestArgs,
    pipeline: &Pipeline,
    manifest: &Path,
    folder: &Path,
) -> Result<Candidate> {
    let Some(cases) = &args.cases else {
        bail!(
            "this Cargo project has no problem folders\nhelp: say where the cases are with --cases DIR"
        );
    };
    let entry = pipeline.project.binary(args.cargo.bin.as_deref(), folder)?;
    let files = [cases.join("problem.toml"), manifest.with_file_name("problem.toml")];
    let named = args.cargo.judge.as_deref().map(|name| pipeline.config.named(name)).transpose()?;
    let (judge, mut notes) = (named.unwrap_or(pipeline.config.other()), Vec::new());
    let file = files.iter().find(|file| file.exists()).unwrap_or(&files[0]);
    let settings = judge.defaults.with_file(file)?;
    let referee = pipeline.plain_referee(judge, &with_limits(settings, Some(args)));
    let exam = given_cases(cases, referee, &mut notes)?;
    let ready = pipeline.build(&entry, named).map(|built| (built, exam));
    Ok(Candidate { name: entry.name, judge, ready, notes })
}

/// The cases of `--cases`. An input that nothing could judge is skipped.
fn given_cases(folder: &Path, referee: Referee, notes: &mut Vec<String>) -> Result<Exam> {
    ensure!(folder.is_dir(), "there is no folder {}", shown(folder));
    let (found, mut skipped) = cases::find(folder)?;
    let needs_no_answer = referee.interactor.is_some() || referee.checker.is_some();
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
         input-1.txt and output-1.txt, or in/1.txt and out/1.txt",
        shown(folder),
        skipped_note(&skipped).map_or(String::new(), |note| format!("note: {note}\n"))
    );
    notes.extend(skipped_note(&skipped));
    Ok(Exam { referee, generator: None, cases })
}

fn skipped_note(files: &[PathBuf]) -> Option<String> {
    let names: Vec<_> = files.iter().take(20).map(|path| shown(path)).collect();
    let more = if files.len() > names.len() { ", ..." } else { "" };
    let count = counted(files.len(), "file");
    (!files.is_empty()).then(|| {
        format!("skipped {count}, packed or not one of a pair: {}{more}", names.join(", "))
    })
}

/// Runs a candidate's cases and reports them. An error is one that ends the whole command.
pub(super) fn examine(
    pipeline: &Pipeline,
    runner: &mut Runner,
    candidate: Candidate,
    format: Format,
) -> Result<Status> {
    let Candidate { name, judge, ready, notes } = candidate;
    notes.iter().for_each(|text| note(harmless(text)));
    let report = Report { name: &name, judge, format };
    match ready.and_then(|(built, exam)| report.run_cases(runner, &built, &exam)) {
        Err(error) if error.is::<CompileError>() => {
            complain(&error);
            match format {
                Format::Json => report.json("", Verdict::CompileError, Duration::ZERO, 0)?,
                _ => say(format_args!(
                    "{} {name} does not compile",
                    report::painted(Verdict::CompileError)
                ))?,
            }
            Ok(Status::Found)
        }
        Err(error) if is_closed_pipe(&error) => Err(error),
        outcome => Ok(outcome.unwrap_or_else(|error| failed(pipeline.locate_fault(error)))),
    }
}

struct Report<'a> {
    name: &'a str,
    judge: &'static Judge,
    format: Format,
}

impl Report<'_> {
    fn run_cases(&self, runner: &mut Runner, built: &Built, exam: &Exam) -> Result<Status> {
        built.bundle.warnings.iter().for_each(|warning| warn(harmless(warning)));
        if exam.cases.is_empty() {
            note(format_args!("{} compiles, and has no case yet", self.name));
            return Ok(Status::Fine);
        }
        let width = exam.cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let progress = Progress::new("testing", exam.cases.len());
        let mut trials: Vec<Trial> = Vec::new();
        let mut failures = 0;
        for case in &exam.cases {
            let (trial, input) = exam.judge(runner, &built.program, case)?;
            let accepted = trial.verdict == Verdict::Accepted;
            failures += usize::from(!accepted);
            let details = match accepted {
                false if failures <= DETAILED_FAILURES => {
                    report::details(&trial, Some(&input), &built.bundle)
                }
                true if self.format == Format::EveryCase
                    && matches!(case.input, Input::File(_)) =>
                {
                    let output =
                        if trial.compared { String::new() } else { head(&trial.output, 12) };
                    report::section("output", &output) + &report::asides(&trial, &built.bundle)
                }
                _ => String::new(),
            };
            let line = report::line(&case.name, width, &trial);
            let text = format!("{line}\n{details}");
            if self.format == Format::Json {
                self.json(&case.name, trial.verdict, trial.usage.cpu, trial.usage.memory)?;
                if !details.is_empty() {
                    tell(text.trim_end());
                }
            } else if self.format == Format::EveryCase || !accepted {
                say(text.trim_end())?;
            }
            trials.push(trial);
            progress.step();
        }
        self.conclude(&trials, failures, exam.referee.backtrace)
    }

    fn conclude(&self, trials: &[Trial], failures: usize, debugging: bool) -> Result<Status> {
        let Self { name, judge, format } = *self;
        let has_stderr =
            |trial: &Trial| trial.verdict != Verdict::RuntimeError && !trial.stderr.is_empty();
        if judge.punishes_stderr && trials.iter().any(has_stderr) {
            warn(format_args!(
                "{name} writes to standard error, which {} counts as a runtime error\n\
                 help: take out eprintln! and dbg! before you submit",
                judge.title
            ));
        }
        if !debugging && trials.iter().any(|trial| trial.stderr.contains("panicked at")) {
            note(
                "`pasteup test --debug` checks for overflow, and shows the calls that led to a panic",
            );
        }
        if format != Format::Json {
            let first_failure =
                trials.iter().map(|it| it.verdict).find(|&it| it != Verdict::Accepted);
            say(format_args!(
                "{} {name}: {} of {} passed, at most {} ms and {}",
                report::painted(first_failure.unwrap_or(Verdict::Accepted)),
                trials.len() - failures,
                counted(trials.len(), "case"),
                trials.iter().map(|trial| trial.usage.cpu.as_millis()).max().unwrap_or(0),
                report::megabytes(trials.iter().map(|trial| trial.usage.memory).max().unwrap_or(0)),
            ))?;
        }
        Ok(if failures == 0 { Status::Fine } else { Status::Found })
    }

    fn json(&self, case: &str, verdict: Verdict, time: Duration, memory: u64) -> Result<()> {
        let [problem, case] = [self.name, case].map(serde_json::Value::from);
        let (time_ms, memory_kb) = (time.as_millis(), memory >> 10);
        say(format_args!(
            r#"{{"problem":{problem},"case":{case},"verdict":"{verdict}","time_ms":{time_ms},"memory_kb":{memory_kb}}}"#
        ))
    }
}
