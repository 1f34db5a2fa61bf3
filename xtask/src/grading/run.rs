//! Running a candidate's cases, and reporting them as they end.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::candidate::Candidate;
use super::scores::{Scoreboard, Scored};
use super::standing::Standing;
use crate::bundle::{CompileError, Entry, Options};
use crate::exam::Exam;
use crate::judge::process::{Program, Runner};
use crate::judge::{Trial, Verdict};
use crate::names::counted;
use crate::parallel::on_every_core;
use crate::pipeline::{Built, Pipeline};
use crate::problem::cases::{Case, Input};
use crate::profile::Judge;
use crate::report::{self, Detail};
use crate::settings::Goal;
use crate::status::{Status, failed, is_closed_pipe};
use crate::terminal::{Progress, complain, harmless, note, say, tell, warn};

/// How many failed cases of a submission are shown in full.
const DETAILED_FAILURES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    EveryCase,
    /// A line a submission, and the cases that fail.
    Summary,
    Json,
}

/// What tests candidates, one after another.
pub(crate) struct Grader {
    pub format: Format,
    /// Whether to show the whole of every case.
    pub verbose: bool,
    /// How many cases run side by side. By default one, or for a scored problem one on each core.
    pub jobs: Option<usize>,
    /// Whether a program that has passed is spared the same exam again.
    pub trusts_standing: bool,
    /// Runners that are not in use.
    runners: Mutex<Vec<Runner>>,
}

/// How a candidate did.
pub(crate) struct Grade {
    pub status: Status,
    /// What was compiled, if it came that far.
    pub built: Option<Built>,
    /// How its cases went, if they all had a verdict.
    pub standing: Option<Standing>,
}

/// A case that has run, with all that is to be said of it.
struct Row {
    trial: Trial,
    details: String,
    scored: Option<Scored>,
}

/// One candidate's run.
struct Sitting<'a> {
    grader: &'a Grader,
    name: &'a str,
    built: &'a Built,
    exam: &'a Exam,
    /// Failures so far, in the order in which they ended.
    failures: AtomicUsize,
}

/// The rows so far. One that ends early waits for those before it.
struct Tally {
    reported: Vec<Trial>,
    waiting: BTreeMap<usize, Result<Row>>,
    scores: Scoreboard,
    error: Option<anyhow::Error>,
}

impl Grader {
    pub(crate) fn new(format: Format) -> Self {
        Self {
            format,
            verbose: false,
            jobs: None,
            trusts_standing: false,
            runners: Mutex::default(),
        }
    }

    /// Runs a candidate's cases and reports them. An error is one that ends the whole command.
    pub(crate) fn grade(&self, pipeline: &Pipeline, candidate: Candidate) -> Result<Grade> {
        let Candidate { name, judge, ready, notes, debuggable, is_official } = candidate;
        notes.iter().for_each(|text| note(harmless(text)));
        let (built, outcome) = match ready {
            Ok((built, exam)) => {
                let sitting = Sitting {
                    grader: self,
                    name: &name,
                    built: &built,
                    exam: &exam,
                    failures: 0.into(),
                };
                let outcome = sitting.run(pipeline, judge, debuggable);
                (Some(built), outcome)
            }
            Err(error) if error.is::<CompileError>() => {
                (None, self.report_compile_error(&name, &error))
            }
            Err(error) => (None, Err(error)),
        };
        let (status, standing) = match outcome {
            Ok(standing) if standing.verdict == Verdict::Accepted => (Status::Fine, Some(standing)),
            Ok(standing) => (Status::Found, Some(standing)),
            Err(error) if is_closed_pipe(&error) => return Err(error),
            Err(error) => (failed(pipeline.locate_fault(error)), None),
        };
        standing.iter().filter(|_| is_official).for_each(|it| it.keep(pipeline, &name));
        Ok(Grade { status, built, standing })
    }

    fn report_compile_error(&self, name: &str, error: &anyhow::Error) -> Result<Standing> {
        complain(error);
        let verdict = Verdict::CompileError;
        match self.format {
            Format::Json => say(json(name, "", verdict, (Duration::ZERO, 0), None))?,
            _ => say(format_args!("{} {name} does not compile", report::painted(verdict)))?,
        }
        Ok(Standing::not_compiling())
    }

    fn with_runner<T>(&self, work: impl FnOnce(&mut Runner) -> T) -> Result<T> {
        let idle = || self.runners.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut runner = spare.map_or_else(Runner::supervised, Ok)?;
        let outcome = work(&mut runner);
        idle().push(runner);
        Ok(outcome)
    }
}

impl Sitting<'_> {
    fn run(
        &self,
        pipeline: &Pipeline,
        judge: &'static Judge,
        debuggable: Option<Entry>,
    ) -> Result<Standing> {
        let Self { grader, name, built, exam, .. } = *self;
        built.bundle.warnings.iter().for_each(|warning| warn(harmless(warning)));
        let mut standing = Standing::before(built, exam);
        if exam.cases.is_empty() {
            note(format_args!("{name} compiles, and has no case yet"));
            return Ok(standing);
        } else if grader.trusts_standing
            && let Some(known) = standing.passed_before(pipeline, name)
        {
            let (verdict, cases) = (report::painted(known.verdict), counted(known.total, "case"));
            say(format_args!(
                "{verdict} {name}: {} of {cases} passed, and nothing has changed since",
                known.passed
            ))?;
            return Ok(known);
        }
        let Tally { reported: trials, scores, .. } = self.run_cases()?;
        let mut verdicts = trials.iter().map(|trial| trial.verdict);
        standing.passed = verdicts.clone().filter(|&it| it == Verdict::Accepted).count();
        standing.verdict =
            verdicts.find(|&it| it != Verdict::Accepted).unwrap_or(Verdict::Accepted);
        self.advise(&trials, judge);
        scores.save()?;
        if grader.format == Format::Json {
            scores.summary().into_iter().for_each(tell);
            return Ok(standing);
        }
        let failure = trials.iter().position(|trial| trial.verdict != Verdict::Accepted);
        if let Some((entry, index)) = debuggable.zip(failure.or(grader.verbose.then_some(0)))
            && grader.format == Format::EveryCase
            && !pipeline.debug
        {
            let options = Options { is_local_run: true, ..pipeline.options(Some(judge)) };
            match pipeline.build_with(&entry, options) {
                Ok(local) => self.show_debug_lines(&local, &exam.cases[index])?,
                Err(error) => warn(harmless(&format!("cannot show the `debug!` lines\n{error:#}"))),
            }
        }
        scores.summary().into_iter().try_for_each(say)?;
        say(format_args!(
            "{} {name}: {} of {} passed, at most {} ms and {}",
            report::painted(standing.verdict),
            standing.passed,
            counted(standing.total, "case"),
            trials.iter().map(|trial| trial.usage.cpu.as_millis()).max().unwrap_or(0),
            report::megabytes(trials.iter().map(|trial| trial.usage.memory).max().unwrap_or(0)),
        ))?;
        Ok(standing)
    }

    fn run_cases(&self) -> Result<Tally> {
        let Self { grader, exam, .. } = *self;
        let scores = Scoreboard::open(&exam.home, exam.referee.goal.unwrap_or(Goal::Max))?;
        let tally = Mutex::new(Tally {
            reported: Vec::new(),
            waiting: BTreeMap::new(),
            scores,
            error: None,
        });
        let (next, progress) = (AtomicUsize::new(0), Progress::new("testing", exam.cases.len()));
        let jobs = grader.jobs.unwrap_or(if exam.looks_scored() { usize::MAX } else { 1 });
        let work = |runner: &mut Runner| {
            while let index = next.fetch_add(1, Relaxed)
                && let Some(case) = exam.cases.get(index)
            {
                let row = self.row(runner, case);
                let mut tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
                tally.waiting.insert(index, row);
                if tally.error.is_none() {
                    tally.error = self.report_ready(&mut tally).err();
                }
                if tally.error.is_some() {
                    break;
                }
                progress.step();
            }
        };
        on_every_core(jobs.min(exam.cases.len()), || grader.with_runner(work))
            .into_iter()
            .collect::<Result<()>>()?;
        let mut tally = tally.into_inner().unwrap_or_else(PoisonError::into_inner);
        tally.error.take().map_or(Ok(tally), Err)
    }

    fn row(&self, runner: &mut Runner, case: &Case) -> Result<Row> {
        let Self { grader, built, exam, .. } = *self;
        let trial = exam.judge(runner, &Program::at(&built.program), case)?;
        let is_written = matches!(case.input, Input::File(_));
        let detail = match trial.verdict {
            Verdict::Accepted if grader.verbose && is_written => Some(Detail::Whole),
            Verdict::Accepted => {
                (grader.format == Format::EveryCase && is_written).then_some(Detail::Asides)
            }
            _ if grader.verbose => Some(Detail::Whole),
            _ => (self.failures.fetch_add(1, Relaxed) < DETAILED_FAILURES).then_some(Detail::Short),
        };
        let details =
            detail.map(|detail| report::details(&trial, &exam.referee, &built.bundle, detail));
        let scored = Scored::keep(&trial, &case.name, &exam.home)?;
        Ok(Row { trial, details: details.unwrap_or_default(), scored })
    }

    /// Prints the rows whose turn has come.
    fn report_ready(&self, tally: &mut Tally) -> Result<()> {
        let (cases, format) = (&self.exam.cases, self.grader.format);
        while let Some(row) = tally.waiting.remove(&tally.reported.len()) {
            let (Row { trial, details, scored }, case) = (row?, &cases[tally.reported.len()].name);
            let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
            let score = scored.map_or(String::new(), |scored| tally.scores.add(scored));
            let text = format!("{}{score}\n{details}", report::line(case, width, &trial));
            if format == Format::Json {
                let usage = (trial.usage.cpu, trial.usage.memory);
                say(json(self.name, case, trial.verdict, usage, trial.ruling.score))?;
                if !details.is_empty() {
                    tell(text.trim_end());
                }
            } else if format == Format::EveryCase
                || trial.verdict != Verdict::Accepted
                || !details.is_empty()
            {
                say(text.trim_end())?;
            }
            tally.reported.push(trial);
        }
        Ok(())
    }

    /// Runs `case` once more, in a build that keeps the `debug!` lines.
    fn show_debug_lines(&self, local: &Built, case: &Case) -> Result<()> {
        let said = self.grader.with_runner(|runner| {
            let trial = self.exam.judge(runner, &Program::at(&local.program), case)?;
            anyhow::Ok(report::standard_error(&trial, &local.bundle, self.grader.verbose))
        })??;
        let section =
            report::section(&format!("debug! on the case {}", harmless(&case.name)), &said);
        if section.is_empty() { Ok(()) } else { say(section.trim_end()) }
    }

    /// Warns of what passes here and may not on the judge, and says where to look next.
    fn advise(&self, trials: &[Trial], judge: &Judge) {
        let (name, is_debugging) = (self.name, self.exam.referee.backtrace);
        let has_stderr =
            |trial: &Trial| trial.verdict != Verdict::RuntimeError && !trial.stderr.is_empty();
        if judge.punishes_stderr && !is_debugging && trials.iter().any(has_stderr) {
            warn(format_args!(
                "{name} writes to standard error, which {} counts as a runtime error\n\
                 help: use `debug!` in place of eprintln! and dbg!; the paste leaves it out",
                judge.title
            ));
        }
        if let Some([expected, found]) =
            trials.iter().find_map(|it| it.ruling.loose_integer.as_ref())
        {
            warn(harmless(&format!(
                "{name}: the integer `{found}` passes for `{expected}` only by the tolerance\n\
                 help: if the answer must be exact, take float_tolerance out of problem.toml"
            )));
        }
        if !is_debugging && trials.iter().any(|trial| trial.stderr.contains("panicked at")) {
            note(
                "`pasteup test --debug` checks for overflow, and shows the calls that led to a panic",
            );
        }
    }
}

fn json(
    problem: &str,
    case: &str,
    verdict: Verdict,
    (time, memory): (Duration, u64),
    score: Option<f64>,
) -> String {
    let [problem, case] = [problem, case].map(serde_json::Value::from);
    let (time_ms, memory_kb) = (time.as_millis(), memory >> 10);
    let score = score.map_or(String::new(), |score| format!(r#","score":{score}"#));
    format!(
        r#"{{"problem":{problem},"case":{case},"verdict":"{verdict}","time_ms":{time_ms},"memory_kb":{memory_kb}{score}}}"#
    )
}
