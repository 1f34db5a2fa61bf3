//! Running a candidate's cases, and reporting them as they end.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::candidate::{Candidate, Coverage};
use super::last_result::{LastResult, LastResults};
use super::scores::{Scoreboard, Scored};
use crate::bundle::{CompileError, Entry, Options};
use crate::common::cancel::{ALL_WORK, Cancelled};
use crate::common::config::judge::Judge;
use crate::common::config::problem::Goal;
use crate::common::parallel::on_every_core;
use crate::common::status::{Status, failed, is_closed_pipe};
use crate::common::terminal::{Progress, complain, harmless, note, say, tell, warn};
use crate::testing::builder::{Builder, Built};
use crate::testing::one_process::OneProcess;
use crate::testing::report::{self, Detail};
use crate::testing::runner::process::{End, Program, Runner};
use crate::testing::runner::{Trial, Verdict};
use crate::testing::stacks::{self, Rerun, may_have_recursed};
use crate::testing::test_set::TestSet;
use crate::workspace::cases::{Case, Input};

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
pub(crate) struct Tester {
    pub format: Format,
    /// Whether to show the whole of every case.
    pub verbose: bool,
    /// How many cases run side by side. By default one, or for a scored problem one on each core.
    pub jobs: Option<usize>,
    /// Whether a program that has passed is spared the same test set again.
    pub trusts_last_result: bool,
    /// Whether to say where the time of the slowest case goes.
    pub profiles: bool,
    /// Runners that are not in use.
    runners: Mutex<Vec<Runner>>,
}

/// How a candidate did.
pub(crate) struct TestOutcome {
    pub status: Status,
    /// What was compiled, if it came that far.
    pub built: Option<Built>,
    /// How its cases went, if they all had a verdict.
    pub last_result: Option<LastResult>,
    /// The digest of the library and the settings that it was made with.
    pub shared: String,
}

/// A case that has run, with all that is to be said of it.
struct Row {
    trial: Trial,
    details: String,
    scored: Option<Scored>,
}

/// One candidate's run.
struct TestRun<'a> {
    tester: &'a Tester,
    name: &'a str,
    built: &'a Built,
    test_set: &'a TestSet,
    one_process: Option<OneProcess<'a>>,
    /// Failures so far, in the order in which they ended.
    failures: AtomicUsize,
    previewed: Option<(String, Verdict)>,
}

/// The rows so far. One that ends early waits for those before it.
struct Tally {
    reported: Vec<Trial>,
    waiting: BTreeMap<usize, Result<Row>>,
    scores: Scoreboard,
    error: Option<anyhow::Error>,
}

impl Tester {
    pub(crate) fn new(format: Format) -> Self {
        Self {
            format,
            verbose: false,
            jobs: None,
            trusts_last_result: false,
            profiles: false,
            runners: Mutex::default(),
        }
    }

    /// Runs a candidate's cases and reports them. An error is one that ends the whole command.
    pub(crate) fn test(&self, builder: &Builder, candidate: Candidate) -> Result<TestOutcome> {
        let Candidate {
            name,
            judge,
            source,
            shared,
            inputs,
            previewed,
            ready,
            notes,
            debuggable,
            coverage,
        } = candidate;
        let results = LastResults::of_workspace(builder.project.root());
        ALL_WORK.check()?;
        notes.iter().for_each(|text| note(harmless(text)));
        let (built, outcome) = match ready {
            Ok((built, test_set)) => {
                let run = TestRun {
                    tester: self,
                    name: &name,
                    built: &built,
                    test_set: &test_set,
                    one_process: OneProcess::of(&built, &test_set),
                    failures: 0.into(),
                    previewed,
                };
                let outcome = run.run(builder, &results, judge, debuggable);
                (Some(built), outcome)
            }
            Err(error) if error.is::<CompileError>() => {
                (None, self.report_compile_error(&name, &error))
            }
            Err(error) => (None, Err(error)),
        };
        let last_result = match outcome {
            Ok(last_result) => last_result.of_source(source, inputs),
            Err(error) if is_closed_pipe(&error) || error.is::<Cancelled>() => return Err(error),
            Err(error) => {
                results.distrust(&name);
                let status = failed(builder.locate_fault(error));
                return Ok(TestOutcome { status, built, last_result: None, shared });
            }
        };
        let has_failed = last_result.verdict.is_failure();
        match (coverage, has_failed) {
            (Coverage::AllCases, _) | (Coverage::SomeCases, true) => {
                results.keep(&name, &last_result)
            }
            (Coverage::OtherRules, true) => results.distrust(&name),
            (_, false) => {}
        }
        let status = if has_failed { Status::Found } else { Status::Fine };
        Ok(TestOutcome { status, built, last_result: Some(last_result), shared })
    }

    fn report_compile_error(&self, name: &str, error: &anyhow::Error) -> Result<LastResult> {
        complain(error);
        let verdict = Verdict::CompileError;
        match self.format {
            Format::Json => say(json(name, "", verdict, (Duration::ZERO, Some(0)), None))?,
            _ => say(format_args!("{} {name} does not compile", report::painted(verdict)))?,
        }
        Ok(LastResult::with_no_case(verdict))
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

impl TestRun<'_> {
    fn run(
        &self,
        builder: &Builder,
        results: &LastResults,
        judge: &'static Judge,
        debuggable: Option<Entry>,
    ) -> Result<LastResult> {
        let Self { tester, name, built, test_set, .. } = *self;
        built.bundle.warnings.iter().for_each(|warning| warn(harmless(warning)));
        let mut last_result = LastResult::before(built, test_set);
        if test_set.cases.is_empty() {
            note(format_args!("{name} compiles, and has no case yet"));
            return Ok(last_result);
        } else if tester.trusts_last_result
            && let Some(known) = results.passed_before(name, &last_result)
        {
            let (verdict, summary) = (report::painted(known.verdict), known.summary());
            say(format_args!("{verdict} {name}: {summary}, and nothing has changed since"))?;
            return Ok(known);
        }
        let Tally { reported: trials, scores, .. } = self.run_cases()?;
        trials.iter().for_each(|trial| last_result.add(trial.verdict));
        self.look_closer(builder, judge, &trials)?;
        self.advise(&trials);
        scores.save()?;
        if tester.format == Format::Json {
            scores.summary().into_iter().for_each(tell);
            return Ok(last_result);
        }
        let failure = trials.iter().position(|trial| trial.verdict.is_failure());
        if let Some((entry, index)) = debuggable.zip(failure.or(tester.verbose.then_some(0)))
            && tester.format == Format::EveryCase
            && !builder.debug
        {
            let options = Options { is_local_run: true, ..builder.options(Some(judge)) };
            match builder.build_with(&entry, options, None) {
                Ok(local) => self.show_debug_lines(&local, &test_set.cases[index])?,
                Err(error) => warn(harmless(&format!("cannot show the `debug!` lines\n{error:#}"))),
            }
        }
        scores.summary().into_iter().try_for_each(say)?;
        say(format_args!(
            "{} {name}: {}, at most {} ms and {}",
            report::painted(last_result.verdict),
            last_result.summary(),
            trials.iter().map(|trial| trial.usage.cpu.as_millis()).max().unwrap_or(0),
            report::megabytes(trials.iter().map(|trial| trial.usage.memory).max().flatten()),
        ))?;
        Ok(last_result)
    }

    fn run_cases(&self) -> Result<Tally> {
        let Self { tester, test_set, .. } = *self;
        let scores = Scoreboard::open(&test_set.home, test_set.referee.goal.unwrap_or(Goal::Max))?;
        let tally = Mutex::new(Tally {
            reported: Vec::new(),
            waiting: BTreeMap::new(),
            scores,
            error: None,
        });
        let (next, progress) =
            (AtomicUsize::new(0), Progress::new("testing", test_set.cases.len()));
        let jobs = tester.jobs.unwrap_or(if test_set.looks_scored() { usize::MAX } else { 1 });
        let work = |runner: &mut Runner| {
            while let index = next.fetch_add(1, Relaxed)
                && let Some(case) = test_set.cases.get(index)
            {
                let row = self.row(runner, index, case);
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
        on_every_core(jobs.min(test_set.cases.len()), || tester.with_runner(work))
            .into_iter()
            .collect::<Result<()>>()?;
        let mut tally = tally.into_inner().unwrap_or_else(PoisonError::into_inner);
        tally.error.take().map_or(Ok(tally), Err)
    }

    fn row(&self, runner: &mut Runner, index: usize, case: &Case) -> Result<Row> {
        let Self { tester, built, test_set, .. } = *self;
        let mut trial = test_set.judge(runner, &Program::at(&built.program), case)?;
        if let Some(one_process) = &self.one_process {
            trial = one_process.after_others(runner, index, trial)?;
        }
        let is_written = matches!(case.input, Input::File(_));
        let detail = match trial.verdict {
            Verdict::Accepted | Verdict::Ran if tester.verbose && is_written => Some(Detail::Whole),
            Verdict::Accepted | Verdict::Ran => {
                (tester.format == Format::EveryCase && is_written).then_some(Detail::Asides)
            }
            verdict
                if self
                    .previewed
                    .as_ref()
                    .is_some_and(|it| it.0 == case.name && it.1 == verdict) =>
            {
                None
            }
            _ if tester.verbose => Some(Detail::Whole),
            _ => (self.failures.fetch_add(1, Relaxed) < DETAILED_FAILURES).then_some(Detail::Short),
        };
        let details = detail
            .map(|detail| report::details(&trial, &test_set.referee, Some(&built.bundle), detail));
        let scored = Scored::keep(&trial, &case.name, &test_set.home)?;
        Ok(Row { trial, details: details.unwrap_or_default(), scored })
    }

    /// Prints the rows whose turn has come.
    fn report_ready(&self, tally: &mut Tally) -> Result<()> {
        let (cases, format) = (&self.test_set.cases, self.tester.format);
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
                || trial.verdict.is_failure()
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
        let said = self.tester.with_runner(|runner| {
            let trial = self.test_set.judge(runner, &Program::at(&local.program), case)?;
            anyhow::Ok(report::standard_error(&trial, Some(&local.bundle), self.tester.verbose))
        })??;
        let section =
            report::section(&format!("debug! on the case {}", harmless(&case.name)), &said);
        if section.is_empty() { Ok(()) } else { say(section.trim_end()) }
    }

    /// Runs a case again to name a recursion that filled the stack, and for the profile.
    fn look_closer(&self, builder: &Builder, judge: &Judge, trials: &[Trial]) -> Result<()> {
        let Self { tester, built, test_set, .. } = *self;
        let again = |index: usize, look: fn(&Rerun, &str) -> Result<Option<String>>| {
            let case = &test_set.cases[index];
            let finding = tester.with_runner(|runner| {
                let (input, _) = test_set.files(runner, case)?;
                look(
                    &Rerun { builder, judge, built, referee: &test_set.referee, input: &input },
                    &case.name,
                )
            })??;
            match finding.map(|text| harmless(&text)) {
                Some(text) if tester.format == Format::Json => tell(text),
                Some(text) => say(text)?,
                None => {}
            }
            anyhow::Ok(())
        };
        if let Some(index) = trials.iter().position(may_have_recursed) {
            again(index, |rerun, case| {
                Ok(rerun.recursion().map(|cause| format!("on the case {case}, {cause}")))
            })?;
        }
        let slowest = (0..trials.len()).max_by_key(|&index| trials[index].usage.cpu);
        slowest
            .filter(|_| tester.profiles)
            .map_or(Ok(()), |index| again(index, |rerun, case| rerun.profile(case).map(Some)))
    }

    /// Says where to look next.
    fn advise(&self, trials: &[Trial]) {
        let is_debugging = self.test_set.referee.backtrace;
        if !is_debugging && trials.iter().any(|trial| trial.stderr.contains("panicked at")) {
            note(
                "`pasteup test --debug` checks for overflow, and shows the calls that led to a panic",
            );
        }
        let is_slow = |trial: &Trial| trial.usage.end == End::OutOfTime;
        if stacks::IS_SUPPORTED && !self.tester.profiles && trials.iter().any(is_slow) {
            note("`pasteup test --profile` says where the time goes");
        }
    }
}

fn json(
    problem: &str,
    case: &str,
    verdict: Verdict,
    (time, memory): (Duration, Option<u64>),
    score: Option<f64>,
) -> String {
    let [problem, case] = [problem, case].map(serde_json::Value::from);
    let (time_ms, memory_kb) =
        (time.as_millis(), serde_json::Value::from(memory.map(|it| it >> 10)));
    let score = score.map_or(String::new(), |score| format!(r#","score":{score}"#));
    format!(
        r#"{{"problem":{problem},"case":{case},"verdict":"{verdict}","time_ms":{time_ms},"memory_kb":{memory_kb}{score}}}"#
    )
}
