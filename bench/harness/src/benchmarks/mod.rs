//! One file a benchmark.

mod bundling;
mod colourings;
mod game2048;
mod library;
mod memory;
mod ready_built;
mod round;
mod scaling;
mod shapes;
mod stress;
mod watch;

use anyhow::Result;

use crate::scratch::Scratch;
use crate::table::Table;

pub struct Benchmark {
    pub name: &'static str,
    pub run: fn(&Scratch) -> Result<Vec<Table>>,
}

pub const ALL: &[Benchmark] = &[
    Benchmark { name: "2048", run: game2048::run },
    Benchmark { name: "colourings", run: colourings::run },
    Benchmark { name: "bundling", run: bundling::run },
    Benchmark { name: "scaling", run: scaling::run },
    Benchmark { name: "watch", run: watch::run },
    Benchmark { name: "round", run: round::run },
    Benchmark { name: "stress", run: stress::run },
    Benchmark { name: "memory", run: memory::run },
    Benchmark { name: "library", run: library::run },
    Benchmark { name: "items", run: library::run_items },
];
