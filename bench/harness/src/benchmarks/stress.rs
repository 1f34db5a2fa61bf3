//! `stress` against a loop that only starts the same three programs.

use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};

use crate::files;
use crate::process::{command, measure};
use crate::scratch::Scratch;
use crate::statistics::take_turns;
use crate::table::{Ratio, Table, Target, Unit};

/// Its programs end at once, so that the cost of `stress` itself shows.
const PROBLEM: &str = "boj/2193";
const VARIANT: &str = "two-state";
const RUNS: usize = 1000;
const ROUNDS: usize = 3;

struct BareLoop<'a> {
    scratch: &'a Scratch,
    generator: PathBuf,
    methods: [PathBuf; 2],
}

pub fn run(scratch: &Scratch) -> Result<Vec<Table>> {
    let bare = BareLoop {
        scratch,
        generator: scratch.generator(PROBLEM)?.0,
        methods: [
            scratch.submission(PROBLEM)?,
            scratch.submission(&format!("{PROBLEM}-{VARIANT}"))?,
        ],
    };
    let stress = |runs: usize| {
        let args = ["stress", PROBLEM, "--against", VARIANT, "--runs", &runs.to_string()];
        anyhow::Ok(measure(&mut scratch.pasteup(&args))?.wall / runs as f64)
    };
    // This compiles its programs.
    stress(1)?;
    let cores = thread::available_parallelism()?.get();
    let bare_loops = || Ok([bare.seconds_a_seed(1)?, bare.seconds_a_seed(cores)?]);
    let [one_loop, many_loops] = take_turns(ROUNDS, || stress(RUNS).map(|it| [it; 2]), bare_loops)?;

    let title = format!("Stressing {PROBLEM}: wall time a seed");
    let mut table = Table::new(title, ["stress", "bare loop"], Ratio::Gain);
    table.add("one loop", one_loop, Unit::Seconds, Target::AtLeast(0.5));
    table.add("a loop on each core", many_loops, Unit::Seconds, Target::AtLeast(0.5));
    Ok(vec![table])
}

impl BareLoop<'_> {
    fn seconds_a_seed(&self, loops: usize) -> Result<f64> {
        let start = Instant::now();
        thread::scope(|scope| {
            let spawn = |lane| scope.spawn(move || self.run_lane(lane, loops));
            let lanes: Vec<_> = (1..=loops).map(spawn).collect();
            lanes
                .into_iter()
                .try_for_each(|it| it.join().map_err(|_| anyhow!("a loop panicked"))?)
        })?;
        Ok(start.elapsed().as_secs_f64() / RUNS as f64)
    }

    fn run_lane(&self, lane: usize, lanes: usize) -> Result<()> {
        let [input, first, second] =
            ["in", "first", "second"].map(|kind| self.scratch.path(&format!("{lane}.{kind}")));
        let start = |program: &mut Command, output| {
            let status = program.stdout(files::create(output)?).status()?;
            ensure!(status.success(), "{program:?} failed ({status})");
            Ok(())
        };
        for seed in (lane..=RUNS).step_by(lanes) {
            start(command(&self.generator).arg(seed.to_string()), &input)?;
            for (method, output) in self.methods.iter().zip([&first, &second]) {
                start(command(method).stdin(files::open(&input)?), output)?;
            }
            files::require_same(&first, &second)?;
        }
        Ok(())
    }
}
