//! Bundling all problems: how it grows with the workspace, and what a second run compiles.

use std::path::Path;

use anyhow::{Result, ensure};

use super::shapes;
use crate::files;
use crate::process::{command, measure};
use crate::scratch::Scratch;
use crate::statistics::take_turns;
use crate::table::{Ratio, Table, Target, Unit};

const COPIES: usize = 10;
/// Linear growth, with a fifth to spare for noise and for the processor's caches.
const LINEAR: Target = Target::AtMost(1.2 * COPIES as f64);
const ROUNDS: usize = 3;
/// The judge whose problems are bundled with checks on. All problems would take minutes.
const CHECKED: &str = "leetcode";

/// A bundle for another edition waits on the compiler, whose time would hide the bundler's own.
const ONE_EDITION: &str =
    "[judges.leetcode]\nedition = '2021'\n[judges.library-checker]\nedition = '2021'\n";

pub fn run(scratch: &Scratch) -> Result<Vec<Table>> {
    Ok(vec![growth(scratch)?, shapes::run(scratch)?, second_run(scratch)?])
}

fn growth(small: &Scratch) -> Result<Table> {
    let large = small.twin()?;
    for scratch in [small, &large] {
        files::write(&scratch.path("pasteup.toml"), ONE_EDITION)?;
        for judge in ["leetcode", "library-checker"] {
            let manifest = scratch.problem(judge).join("Cargo.toml");
            files::write(&manifest, &files::read(&manifest)?.replace("\"2024\"", "\"2021\""))?;
        }
    }
    for copy in 1..COPIES {
        add_library(small, &large, copy)?;
        add_problems(small, &large, copy)?;
    }
    let bundle_all = |scratch: &Scratch| {
        let usage = measure(&mut scratch.pasteup(&["bundle", "--no-verify"]))?;
        Ok([usage.wall, usage.cpu, usage.memory])
    };
    // The first run asks Cargo about the workspace, and the later ones remember its answer.
    take_turns(1, || bundle_all(&large), || bundle_all(small))?;
    let [wall, cpu, memory] = take_turns(ROUNDS, || bundle_all(&large), || bundle_all(small))?;

    let title = "Bundling all problems with --no-verify, as the workspace grows";
    let mut table = Table::new(title, ["ten times ours", "our size"], Ratio::Cost);
    for (name, folder) in [("library files", "crates/lib"), ("submissions", "submissions")] {
        let count = |scratch: &Scratch| files::below(&scratch.path(folder)).map(|all| all.len());
        table.add(name, (count(&large)? as f64, count(small)? as f64), Unit::Count, Target::Any);
    }
    table.add("wall time", wall, Unit::Seconds, LINEAR);
    table.add("CPU time", cpu, Unit::Seconds, LINEAR);
    table.add("peak memory", memory, Unit::Bytes, LINEAR);
    // The copies are real work only if what comes of them is right.
    measure(&mut large.pasteup(&["test", &format!("boj/1717x{}", COPIES - 1)]))?;
    Ok(table)
}

/// Copies each library crate under a new name, which the one facade exports too.
fn add_library(from: &Scratch, to: &Scratch, copy: usize) -> Result<()> {
    let facade = to.path("crates/lib/algo");
    for folder in files::entries(&from.path("crates/lib"))? {
        let topic = files::name(&folder);
        if !folder.is_dir() || topic == "algo" {
            continue;
        }
        let name = format!("x{copy}_{topic}");
        copy_renamed(&folder, &facade.with_file_name(&name), |text| {
            text.replace("algo_", &format!("algo_x{copy}_"))
                .replace("algo-", &format!("algo-x{copy}_"))
                .replace("path = \"../", &format!("path = \"../x{copy}_"))
        })?;
        let export = format!("pub extern crate algo_{name} as {name};\n");
        files::append(&facade.join("src/lib.rs"), &export)?;
        let dependency = format!("[dependencies.algo-{name}]\npath = \"../{name}\"\n");
        files::append(&facade.join("Cargo.toml"), &dependency)?;
    }
    Ok(())
}

/// Copies each problem, to use that copy of the library.
fn add_problems(from: &Scratch, to: &Scratch, copy: usize) -> Result<()> {
    for judge in files::entries(&from.path("crates/solutions"))?.iter().filter(|it| it.is_dir()) {
        for folder in files::entries(judge)?.iter().filter(|it| it.join("main.rs").exists()) {
            let problem = format!("{}/{}x{copy}", files::name(judge), files::name(folder));
            let rename = |text: &str| text.replace("algo::", &format!("algo::x{copy}_"));
            copy_renamed(folder, &to.problem(&problem), rename)?;
        }
    }
    Ok(())
}

fn copy_renamed(from: &Path, to: &Path, rename: impl Fn(&str) -> String) -> Result<()> {
    files::copy(from, to)?;
    for file in files::below(to)? {
        if file.extension().is_some_and(|kind| kind == "rs" || kind == "toml") {
            files::write(&file, &rename(&files::read(&file)?))?;
        }
    }
    Ok(())
}

/// Counts compilations through a script that stands in front of the compiler.
fn second_run(scratch: &Scratch) -> Result<Table> {
    const SCRIPT: &str = "#!/bin/sh\n\
        case \"$*\" in *--edition*) echo >> \"$BENCH_LOG\" ;; esac\n\
        exec \"$BENCH_TOOLCHAIN/${0##*/}\" \"$@\"\n";
    let (counters, log) = (scratch.path("counters"), scratch.path("compilations.log"));
    files::write(&counters.join("rustc"), SCRIPT)?;
    measure(command("chmod").arg("+x").arg(counters.join("rustc")))?;
    let bundle_all = || {
        files::write(&log, "")?;
        let mut bundle = scratch.pasteup(&["bundle", CHECKED]);
        bundle.env("RUSTC", counters.join("rustc")).env("BENCH_LOG", &log);
        let usage = measure(bundle.env("BENCH_TOOLCHAIN", scratch.rustc.with_file_name("")))?;
        anyhow::Ok((files::read(&log)?.lines().count() as f64, usage.wall))
    };
    let (first, second) = (bundle_all()?, bundle_all()?);
    ensure!(first.0 > 0.0, "the first run's compilations were not counted");

    let title = format!("`bundle {CHECKED}` with checks on, twice with nothing changed");
    let mut table = Table::new(title, ["second run", "first run"], Ratio::Cost);
    table.add("compilations", (second.0, first.0), Unit::Count, Target::AtMost(0.0));
    table.add("wall time", (second.1, first.1), Unit::Seconds, Target::Any);
    Ok(table)
}
