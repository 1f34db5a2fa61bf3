//! `library --peer`: Library Checker submissions against a folder of ready-built programs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::cases::{self, Cases, DATA_HELP, id};
use crate::files;
use crate::process::filter;
use crate::scratch::Scratch;
use crate::statistics::{geometric_means, take_turns};
use crate::table::{Ratio, Table, Target, Unit};

const PEER_HELP: &str =
    "help: --peer takes a folder of programs, each named as its problem, such as `unionfind`";

/// A variant that turns into another program, so that `pasteup test` judges both sides alike.
const RELAY: &str = "bench-relay";
const RELAY_SOURCE: &str = include_str!("../../programs/relay.rs");

/// Limits that only end a program that has gone astray.
const LIMITS: [&str; 4] = ["--time-limit-ms", "60000", "--memory-limit-mb", "4096"];

/// After one run of every case, this many of each side's slowest are timed in earnest.
const SLOWEST: usize = 2;
const ROUNDS: usize = 5;

pub fn run(scratch: &Scratch, peers: &Path) -> Result<Vec<Table>> {
    let problems = problems(scratch, peers)?;
    for problem in &problems {
        files::write(&scratch.problem(&id(problem)).join(format!("alt/{RELAY}.rs")), RELAY_SOURCE)?;
    }
    let cases = if scratch.folders.data.is_some() { "given" } else { "generated" };
    let title = format!("Whole submissions: CPU time on each side's slowest {cases} case");
    let (mut table, mut all_times) = (Table::new(title, ["ours", "peer"], Ratio::Gain), Vec::new());
    for (problem, number) in problems.iter().zip(1..) {
        eprintln!("{number} of {}: {problem}", problems.len());
        match slowest_times(scratch, problem, &peers.join(problem)) {
            Ok(times) => {
                table.add(problem, times, Unit::Seconds, Target::AtLeast(1.0));
                all_times.push(times);
            }
            // The other problems may have taken an hour.
            Err(error) => {
                eprintln!("error: {problem}: {error:#}");
                table.left_out.push(problem.clone());
            }
        }
    }
    ensure!(!all_times.is_empty(), "no problem could be timed");
    table.add("geometric mean", geometric_means(&all_times), Unit::Seconds, Target::AtLeast(2.5));
    Ok(vec![table])
}

/// The problems that have a program in `peers`, a submission and inputs.
fn problems(scratch: &Scratch, peers: &Path) -> Result<Vec<String>> {
    let programs = files::entries(peers)?.into_iter().filter(|path| path.is_file());
    let (known, unknown): (Vec<_>, Vec<_>) = programs
        .map(|path| files::name(&path).to_owned())
        .partition(|name| scratch.problem(&id(name)).join("main.rs").is_file());
    ensure!(!known.is_empty(), "no file in {} is named as a problem\n{PEER_HELP}", peers.display());
    skip(&unknown, "no problem has that name");
    let Some(data) = &scratch.folders.data else { return Ok(known) };
    let (mut ready, mut bare) = (Vec::new(), Vec::new());
    for problem in known {
        if cases::given(data, &problem)?.is_empty() { &mut bare } else { &mut ready }.push(problem);
    }
    ensure!(
        !ready.is_empty(),
        "{} has no input for {}\n{DATA_HELP}",
        data.display(),
        bare.join(", ")
    );
    skip(&bare, "--data has no input");
    Ok(ready)
}

fn skip(names: &[String], reason: &str) {
    if !names.is_empty() {
        eprintln!("warning: skipped, as {reason}: {}", names.join(", "));
    }
}

fn slowest_times(scratch: &Scratch, problem: &str, peer: &Path) -> Result<(f64, f64)> {
    let (cases, ours) = (Cases::gather(scratch, problem)?, scratch.submission(&id(problem))?);
    // Where no answer is given, the two sides must agree.
    for input in cases.inputs()?.iter().filter(|input| !input.with_extension("out").exists()) {
        filter(&ours, input, &input.with_extension("out"))?;
    }
    let mut inputs = judge(scratch, problem, &ours, &cases).context("our submission fails")?;
    inputs.extend(
        judge(scratch, problem, peer, &cases)
            .with_context(|| format!("{} fails", peer.display()))?,
    );
    inputs.sort();
    inputs.dedup();
    let (mut slowest, output) = ((0f64, 0f64), scratch.path("timed.out"));
    for input in inputs {
        let time = |program| Ok([filter(program, &input, &output)?.cpu]);
        let [times] = take_turns(ROUNDS, || time(&ours), || time(peer))?;
        slowest = (slowest.0.max(times.0), slowest.1.max(times.1));
    }
    // All problems' cases together take many gigabytes.
    fs::remove_dir_all(&cases.folder)?;
    Ok(slowest)
}

/// Judges `program` on every case, with the problem's checker, and returns its slowest inputs.
fn judge(scratch: &Scratch, problem: &str, program: &Path, cases: &Cases) -> Result<Vec<PathBuf>> {
    let (relay, report) = (format!("{}-{RELAY}", id(problem)), scratch.path("verdicts.json"));
    let mut test = scratch.pasteup(&["test", &relay, "--json", "--cases"]);
    test.arg(&cases.folder).args(LIMITS).env("BENCH_PROGRAM", program);
    let ran = test.stdout(files::create(&report)?).stderr(Stdio::piped()).output()?;
    // The first verdict with its cause says enough, and so does a relay that could not start.
    let said = String::from_utf8_lossy(&ran.stderr);
    let unstarted = said.lines().map(str::trim).find(|line| line.starts_with("cannot run it"));
    let first = Vec::from_iter(said.lines().map(str::trim).take(2)).join(": ");
    ensure!(ran.status.success(), "{}", unstarted.unwrap_or(&first));
    let rows: Result<Vec<Value>, _> = files::read(&report)?.lines().map(str::parse).collect();
    let mut rows = rows?;
    rows.sort_by_key(|row| row["time_ms"].as_u64());
    let names = rows.iter().rev().take(SLOWEST).filter_map(|row| row["case"].as_str());
    Ok(names.map(|name| cases.folder.join(format!("{name}.in"))).collect())
}
