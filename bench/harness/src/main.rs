//! The benchmarks. `docs/benchmarks.md` gives the method of each.

mod benchmarks;
mod cases;
mod files;
mod process;
mod scratch;
mod statistics;
mod table;

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use clap::builder::PossibleValuesParser;

use benchmarks::{ALL, Benchmark};
use scratch::{Folders, Scratch};

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Args {
    /// The benchmark to run; with none, all of them
    #[arg(value_parser = PossibleValuesParser::new(ALL.iter().map(|benchmark| benchmark.name)))]
    name: Option<String>,
    #[command(flatten)]
    folders: Folders,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let is_chosen = |benchmark: &&Benchmark| args.name.iter().all(|name| name == benchmark.name);
    let (mut missed, mut failed) = (Vec::new(), Vec::new());
    for benchmark in ALL.iter().filter(is_chosen) {
        match run(benchmark, &args) {
            Ok(true) => {}
            Ok(false) => missed.push(benchmark.name),
            Err(error) => {
                eprintln!("error: {}: {error:#}\n", benchmark.name);
                failed.push(benchmark.name);
            }
        }
    }
    for (what, names) in [("missed a target", &missed), ("could not run", &failed)] {
        if !names.is_empty() {
            eprintln!("{what}: {}", names.join(", "));
        }
    }
    ExitCode::from(if failed.is_empty() { u8::from(!missed.is_empty()) } else { 2 })
}

/// Prints a benchmark's tables, and returns whether it missed no target.
fn run(benchmark: &Benchmark, args: &Args) -> Result<bool> {
    ensure!(
        args.folders.peer.is_none() || args.name.as_ref().is_none_or(|name| name == "library"),
        "--peer is only for the benchmark `library`"
    );
    eprintln!("running {}", benchmark.name);
    let start = Instant::now();
    let scratch = Scratch::new(benchmark.name, args.folders.clone())?;
    let tables = (benchmark.run)(&scratch)?;
    for table in &tables {
        writeln!(stdout(), "{table}").context("cannot print")?;
    }
    eprintln!("{} took {:.0} s\n", benchmark.name, start.elapsed().as_secs_f64());
    let left_out = Vec::from_iter(tables.iter().flat_map(|table| table.left_out.clone()));
    ensure!(left_out.is_empty(), "the table leaves out {}", left_out.join(", "));
    // After an error the folder stays, to be looked into.
    scratch.remove()?;
    Ok(tables.iter().all(table::Table::is_met))
}
