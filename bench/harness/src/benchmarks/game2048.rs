//! BOJ 12094 against a search that prunes nothing and allocates a board for each move.

use anyhow::Result;

use crate::files::require_same;
use crate::process::filter;
use crate::scratch::Scratch;
use crate::statistics::median;
use crate::table::{Ratio, Table, Target, Unit};

const FILLS: [&str; 3] = ["full", "half", "sparse"];
const LARGEST_TILES: [u32; 3] = [2, 8, 1024];
const BOARDS_A_SHAPE: i64 = 3;
/// Only our side is short enough to need repeating.
const OUR_RUNS: usize = 5;

pub fn run(scratch: &Scratch) -> Result<Vec<Table>> {
    let ours = scratch.submission("boj/12094")?;
    let (plain, _) = scratch.compile(&scratch.path("bench/baselines/boj-12094.rs"))?;
    let generator = scratch.generator("boj/12094")?;
    let [board, our_answer, plain_answer] =
        ["board.in", "ours.out", "plain.out"].map(|name| scratch.path(name));

    let title = "BOJ 12094 on 20x20 boards: CPU time of the slowest board";
    let mut table = Table::new(title, ["ours", "plain search"], Ratio::Gain);
    let mut slowest = (0f64, 0f64);
    for shape in FILLS.iter().flat_map(|fill| LARGEST_TILES.map(|tile| format!("{fill}-{tile}"))) {
        let (mut our_time, mut hardest) = (0.0, 1);
        for seed in 1..=BOARDS_A_SHAPE {
            generator.write(seed, &shape, &board)?;
            let runs = (0..OUR_RUNS).map(|_| Ok(filter(&ours, &board, &our_answer)?.cpu));
            let time = median(runs.collect::<Result<Vec<_>>>()?);
            if time > our_time {
                (our_time, hardest) = (time, seed);
            }
        }
        // The plain search makes the same million moves on any board, and takes seconds.
        generator.write(hardest, &shape, &board)?;
        filter(&ours, &board, &our_answer)?;
        let plain_time = filter(&plain, &board, &plain_answer)?.cpu;
        require_same(&our_answer, &plain_answer)?;
        table.add(&shape, (our_time, plain_time), Unit::Seconds, Target::Any);
        slowest = (slowest.0.max(our_time), slowest.1.max(plain_time));
    }
    table.add("slowest of all", slowest, Unit::Seconds, Target::AtLeast(50.0));
    Ok(vec![table])
}
