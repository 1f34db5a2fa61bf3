//! Two methods on generated inputs: finding one on which they differ, and making it small.

mod shrink;

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};

use crate::common::config::judge::Shape;
use crate::common::config::problem::NamedFiles;
use crate::common::parallel::on_every_core;
use crate::common::terminal::Progress;
use crate::common::text::normalised_file;
use crate::testing::runner::process::{Program, Runner};
use crate::testing::runner::{Helper, Order, Referee, Trial};
use crate::workspace::convention::InputMaker;

/// The trusted method may be a brute force, so it gets this many times the time limit.
const TRUSTED_TIME_FACTOR: u32 = 10;

/// What makes the inputs.
pub(crate) enum Generator {
    Program(Helper),
    Signature(InputMaker),
}

impl Generator {
    /// Makes the small input for `seed`, and returns its file.
    fn generate(&self, runner: &mut Runner, seed: u64) -> Result<PathBuf> {
        match self {
            Self::Program(helper) => helper.generate(runner, Order { seed, ..Order::default() }),
            Self::Signature(inputs) => saved(runner, &inputs(seed, &[])?.0),
        }
    }

    /// Makes the input that `choices` lead to. Returns the choices that were made too, if it tells.
    fn replay(
        &self,
        runner: &mut Runner,
        seed: u64,
        choices: &[u64],
    ) -> Option<(Vec<u64>, PathBuf)> {
        match self {
            Self::Program(helper) => {
                let tape = runner.file("choices");
                fs::write(&tape, String::from_iter(choices.iter().map(|it| format!("{it}\n"))))
                    .ok()?;
                let input = helper
                    .generate(runner, Order { seed, choices: Some(&tape), ..Order::default() })
                    .ok()?;
                let record = fs::read_to_string(&tape).ok()?;
                let made = record.strip_prefix("made\n")?.lines().map(|choice| choice.parse().ok());
                Some((made.collect::<Option<_>>()?, input))
            }
            Self::Signature(inputs) => {
                let (text, made) = inputs(seed, choices).ok()?;
                Some((made, saved(runner, &text).ok()?))
            }
        }
    }
}

fn saved(runner: &Runner, input: &str) -> Result<PathBuf> {
    fs::write(runner.file("generated"), input)?;
    Ok(runner.file("generated"))
}

/// A generator, and the programs that it feeds.
pub(crate) struct Duel {
    pub generator: Generator,
    pub referee: Referee,
    pub tested: Program,
    /// With none, only crashes, limits and the checker can find a fault. A command has the shape
    /// of a program on any judge.
    pub trusted: Option<(Program, Shape)>,
}

/// An input on which something went wrong.
pub(crate) struct Failure {
    pub input: Vec<u8>,
    /// What the trusted method printed, if it got that far.
    pub answer: Option<Vec<u8>>,
    /// Whether `trial` is the trusted method's.
    pub trusted_failed: bool,
    pub trial: Trial,
}

impl Duel {
    /// The lowest of `seeds` that fails, searched on every core.
    pub(crate) fn search(&self, seeds: RangeInclusive<u64>) -> Result<Option<(u64, Failure)>> {
        let count =
            usize::try_from(seeds.end() - seeds.start()).unwrap_or(usize::MAX).saturating_add(1);
        let (progress, seeds, stop) =
            (Progress::new("stressing", count), Mutex::new(seeds), AtomicBool::new(false));
        // Seeds are handed out in order, so every seed below a failure has been tried to its end.
        let finds = on_every_core(count, || {
            let mut runner = Runner::supervised()?;
            while !stop.load(Relaxed)
                && let Some(seed) = seeds.lock().ok().and_then(|mut seeds| seeds.next())
            {
                let input = self.generator.generate(&mut runner, seed);
                if let Some(outcome) =
                    input.and_then(|input| self.fight(&mut runner, &input)).transpose()
                {
                    stop.store(true, Relaxed);
                    return Ok(Some((seed, outcome)));
                }
                progress.step();
            }
            anyhow::Ok(None)
        });
        let finds = finds.into_iter().collect::<Result<Vec<_>>>()?;
        let Some((seed, outcome)) = finds.into_iter().flatten().min_by_key(|(seed, _)| *seed)
        else {
            return Ok(None);
        };
        Ok(Some((seed, outcome.with_context(|| format!("cannot try the seed {seed}"))?)))
    }

    /// Replaces `failure` with one of the same kind, on the smallest input that the generator can be
    /// led to make. Returns `false` if the generator does not record its choices.
    pub(crate) fn shrink(&self, seed: u64, failure: &mut Failure) -> Result<bool> {
        let mut runner = Runner::supervised()?;
        let replay =
            |runner: &mut Runner, choices: &[u64]| self.generator.replay(runner, seed, choices);
        let Some((choices, _)) = replay(&mut runner, &[]) else { return Ok(false) };
        let kind = |failure: &Failure| (failure.trusted_failed, failure.trial.verdict);
        shrink::shrink(choices, |candidate, best| {
            let (made, input) = replay(&mut runner, candidate)?;
            let length = crate::common::text::size(&input) as usize;
            if (length, made.len(), made.as_slice()) >= (failure.input.len(), best.len(), best) {
                return None;
            }
            *failure = self
                .fight(&mut runner, &input)
                .ok()?
                .filter(|smaller| kind(smaller) == kind(failure))?;
            Some(made)
        });
        Ok(true)
    }

    fn fight(&self, runner: &mut Runner, generated: &Path) -> Result<Option<Failure>> {
        let input = normalised_file(generated, &runner.file("input"))?;
        let failure = |trial, answer: Option<&Path>, trusted_failed| {
            let answer = answer.map(fs::read).transpose()?;
            Ok(Some(Failure { input: fs::read(&input)?, answer, trusted_failed, trial }))
        };
        let mut answer = None;
        if let Some((trusted, shape)) = &self.trusted {
            let mut lenient = Referee { shape: *shape, stderr_rule: None, ..self.referee.clone() };
            if trusted.is_command {
                lenient.named_files = NamedFiles::default();
            }
            lenient.limits.cpu *= TRUSTED_TIME_FACTOR;
            let trial = lenient.judge(runner, trusted, &input, None)?;
            if trial.verdict.is_failure() {
                return failure(trial, None, true);
            }
            fs::rename(&trial.output, answer.insert(runner.file("answer")))?;
        }
        let trial = self.referee.judge(runner, &self.tested, &input, answer.as_deref())?;
        if trial.verdict.is_failure() { failure(trial, answer.as_deref(), false) } else { Ok(None) }
    }
}
