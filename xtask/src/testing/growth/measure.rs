//! Running every method at one size after another, until each is done or plainly too slow.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::counter::Counter;
use super::fit::Growth;
use super::sizes::Ladder;
use super::steps::StepGrowth;
use crate::common::terminal::Progress;
use crate::testing::runner::process::{Program, Runner};
use crate::testing::runner::{Referee, Trial, Verdict};

/// Quick runs are repeated in rounds, so that a busy moment of the machine spoils no one size, and
/// the least figures count. The rounds end with this many, or after this long.
const ROUNDS: usize = 15;
const ROUNDS_TIME: Duration = Duration::from_secs(2);

/// A run is repeated until it would have taken this long in all.
const REPEAT_MS: f64 = 500.0;

/// Steps are counted where a run takes less than this, for counting is slow. It ends at the first
/// size that takes this many steps.
const COUNT_MS: f64 = 200.0;
const ENOUGH_STEPS: u64 = 100_000_000;

/// Caches may bend times by this much more than the steps, as an exponent. Beyond it, the work is in
/// something that counts as one step, such as copying memory.
const CACHE_BEND: f64 = 0.6;

/// Smaller differences than these are chance.
pub(super) const TIME_NOISE_MS: f64 = 0.4;
const MEMORY_NOISE_MB: f64 = 3.0;

/// One method, and what has been measured of it.
pub(crate) struct Method {
    /// `main`, or a variant's name.
    pub name: String,
    program: Program,
    counter: Option<Counter>,
    pub(super) points: Vec<Point>,
    /// The size at which it failed, and how.
    pub failure: Option<(u64, Trial)>,
    /// The method whose answer it was held against there.
    pub differs_from: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub size: u64,
    pub time_ms: f64,
    pub memory_mb: Option<f64>,
    pub steps: Option<u64>,
}

/// How a method's work grows.
pub(super) struct Complexity {
    pub name: String,
    /// The `k` of the `n^k` that fits best.
    pub exponent: f64,
    /// Whether its steps show that, and not its times.
    pub is_counted: bool,
}

impl Point {
    fn of(size: u64, trial: &Trial) -> Self {
        let memory_mb = trial.usage.memory.map(|bytes| bytes as f64 / f64::from(1 << 20));
        Self { size, time_ms: trial.usage.cpu.as_secs_f64() * 1e3, memory_mb, steps: None }
    }
}

impl Method {
    pub(crate) fn new(name: &str, program: Program, counter: Option<Counter>) -> Self {
        Self {
            name: name.to_owned(),
            program,
            counter,
            points: Vec::new(),
            failure: None,
            differs_from: None,
        }
    }

    pub(super) fn complexity(&self) -> Option<Complexity> {
        let counts = self.points.iter().filter_map(|it| Some((it.size as f64, it.steps? as f64)));
        let timed = self.time_growth();
        let sees_all = |counted: &StepGrowth| {
            timed.as_ref().is_none_or(|timed| timed.exponent < counted.exponent + CACHE_BEND)
        };
        match StepGrowth::of(&Vec::from_iter(counts)).filter(sees_all) {
            Some(it) => {
                Some(Complexity { name: it.to_string(), exponent: it.exponent, is_counted: true })
            }
            None => timed.map(|it| Complexity {
                name: it.to_string(),
                exponent: it.exponent,
                is_counted: false,
            }),
        }
    }

    pub(super) fn time_growth(&self) -> Option<Growth> {
        Growth::of(
            &Vec::from_iter(self.points.iter().map(|it| (it.size as f64, it.time_ms))),
            TIME_NOISE_MS,
        )
    }

    pub(super) fn memory_growth(&self) -> Option<Growth> {
        Growth::of(
            &Vec::from_iter(
                self.points.iter().filter_map(|it| Some((it.size as f64, it.memory_mb?))),
            ),
            MEMORY_NOISE_MB,
        )
    }

    /// Whether it took about the same memory at every size, of several.
    pub(super) fn has_flat_memory(&self) -> bool {
        let [first, rest @ ..] = &self.points[..] else { return false };
        let most = first.memory_mb.map(|first| first + MEMORY_NOISE_MB);
        !rest.is_empty() && rest.iter().all(|it| it.memory_mb < most)
    }

    /// Whether it is wrong, and not merely slow or large.
    pub(crate) fn is_wrong(&self) -> bool {
        let is_wrong = |verdict| !matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        self.failure.as_ref().is_some_and(|(_, trial)| is_wrong(trial.verdict))
    }
}

/// The methods of a problem on one ladder of inputs.
pub(crate) struct Measurements {
    pub problem: String,
    pub ladder: Ladder,
    pub referee: Referee,
    pub methods: Vec<Method>,
}

impl Measurements {
    pub(crate) fn run(&mut self, runner: &mut Runner) -> Result<()> {
        let progress = Progress::new("measuring", self.ladder.sizes.len() * self.methods.len());
        for size in self.ladder.sizes.clone() {
            let place = || format!("cannot measure at the size {size}");
            let input = runner.file(&size.to_string());
            fs::rename(self.ladder.input(runner, size).with_context(place)?, &input)?;
            let (answer, mut author) = (runner.file("answer"), None);
            for index in 0..self.methods.len() {
                progress.step();
                if self.is_out(&self.methods[index], size) {
                    continue;
                }
                let answer_so_far = author.as_ref().map(|_| answer.as_path());
                let method = &mut self.methods[index];
                let trial = self
                    .referee
                    .judge(runner, &method.program, &input, answer_so_far)
                    .with_context(place)?;
                if trial.verdict.is_failure() {
                    method.differs_from =
                        author.clone().filter(|_| trial.verdict == Verdict::WrongAnswer);
                    method.failure = Some((size, trial));
                    continue;
                } else if author.is_none() && trial.ruling.score.is_none() {
                    fs::copy(&trial.output, &answer)?;
                    author = Some(method.name.clone());
                }
                method.points.push(Point::of(size, &trial));
            }
        }
        drop(progress);
        // These runs only measure, and the answers are known to be right.
        let referee = Referee { checker: None, ..self.referee.clone() };
        self.repeat(runner, &referee)?;
        self.count(runner, &referee)
    }

    pub(super) fn limit_ms(&self) -> f64 {
        self.referee.limits.cpu.as_secs_f64() * 1e3
    }

    /// Whether `method` has failed, or is slow at `size` and far past the limit at full size. One
    /// that may just make it is run, for an estimate could not tell.
    fn is_out(&self, method: &Method, size: u64) -> bool {
        let is_hopeless = |growth: Growth| {
            growth.at(size as f64) > self.limit_ms().min(2000.0) / 4.0
                && growth.at(self.ladder.full() as f64) > 3.0 * self.limit_ms()
                && method.points.last().is_some_and(|last| last.time_ms > 20.0 * TIME_NOISE_MS)
        };
        method.failure.is_some() || method.time_growth().is_some_and(is_hopeless)
    }

    /// Counts each method's steps at the sizes where it is quick.
    fn count(&mut self, runner: &mut Runner, referee: &Referee) -> Result<()> {
        let progress = Progress::new("counting", self.methods.len());
        for Method { counter, points, .. } in &mut self.methods {
            let Some(counter) = counter else { continue };
            for point in points.iter_mut().take_while(|point| point.time_ms < COUNT_MS) {
                let input = runner.file(&point.size.to_string());
                point.steps = counter.count(runner, referee, &input)?;
                if point.steps.is_none_or(|steps| steps > ENOUGH_STEPS) {
                    break;
                }
            }
            progress.step();
        }
        Ok(())
    }

    fn repeat(&mut self, runner: &mut Runner, referee: &Referee) -> Result<()> {
        let (progress, start) = (Progress::new("repeating", ROUNDS), Instant::now());
        for round in (1..=ROUNDS).take_while(|_| start.elapsed() < ROUNDS_TIME) {
            for method in &mut self.methods {
                for point in method
                    .points
                    .iter_mut()
                    .filter(|point| point.time_ms * (round as f64) < REPEAT_MS)
                {
                    let input = runner.file(&point.size.to_string());
                    let trial = referee.judge(runner, &method.program, &input, None)?;
                    if !trial.verdict.is_failure() {
                        let again = Point::of(point.size, &trial);
                        point.time_ms = point.time_ms.min(again.time_ms);
                        point.memory_mb =
                            point.memory_mb.into_iter().chain(again.memory_mb).reduce(f64::min);
                    }
                }
            }
            progress.step();
        }
        Ok(())
    }
}
