//! The benchmarks. `docs/benchmarks.md` gives the method of each.

mod benchmarks;
mod files;
mod process;
mod scratch;
mod statistics;
mod table;

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use clap::builder::PossibleValuesParser;

use benchmarks::{ALL, Benchmark};
use scratch::Scratch;

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Args {
    /// The benchmark to run; with none, all of them
    #[arg(value_parser = PossibleValuesParser::new(ALL.iter().map(|benchmark| benchmark.name)))]
    name: Option<String>,
    /// Library Checker's data, as `<problem>/large/*.in` or `*.in.xz`
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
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
    eprintln!("running {}", benchmark.name);
    let scratch = Scratch::new(benchmark.name, args.data.clone())?;
    let tables = (benchmark.run)(&scratch)?;
    for table in &tables {
        writeln!(stdout(), "{table}").context("cannot print")?;
    }
    // After an error the folder stays, to be looked into.
    scratch.remove()?;
    Ok(tables.iter().all(table::Table::is_met))
}
