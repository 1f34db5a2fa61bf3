//! Bundling against cargo-equip: on programs that use ac-library-rs, and on our own library.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::files;
use crate::process::{command, filter, measure};
use crate::scratch::Scratch;
use crate::statistics::{geometric_means, median, take_turns};
use crate::table::{Ratio, Table, Target, Unit};

const PEER_PROGRAMS: &str = "xtask/tests/registry/peer-programs";
const JUDGE_CRATES: &str = "xtask/tests/registry/judge-crates";
/// cargo-equip takes no program of edition 2024.
const OUR_PROBLEMS: [&str; 2] = ["boj/1717", "boj/10999"];
const SIDES: [&str; 2] = ["pasteup", "cargo-equip"];
const PEER_MINIFIED: [&str; 5] = ["--remove", "docs", "comments", "--minify", "libs"];
const ROUNDS: usize = 7;

/// A binary that both tools bundle.
struct Subject<'a> {
    scratch: &'a Scratch,
    package: PathBuf,
    binary: String,
    /// Inputs, each with its `.out` beside it.
    cases: Vec<PathBuf>,
}

pub fn run(scratch: &Scratch) -> Result<Vec<Table>> {
    let path = env::var_os("PATH").unwrap_or_default();
    if !env::split_paths(&path).any(|folder| folder.join("cargo-equip").is_file()) {
        eprintln!(
            "warning: cargo-equip is not on the PATH, so `bundling` is skipped\n\
             help: cargo install cargo-equip --version 0.20.1 --locked\n"
        );
        return Ok(Vec::new());
    }
    let mut tables = peer_programs(scratch)?;
    tables.push(our_library(scratch)?);
    Ok(tables)
}

fn peer_programs(scratch: &Scratch) -> Result<Vec<Table>> {
    let package = scratch.path(PEER_PROGRAMS);
    let (mut names, mut checked, mut unchecked, mut sizes) = (vec![], vec![], vec![], vec![]);
    let mut minified = Vec::new();
    for source in files::entries(&package.join("src/bin"))? {
        let binary = files::name(&source).trim_end_matches(".rs").to_owned();
        let cases = vec![package.join(format!("cases/{binary}.in"))];
        let subject = Subject { scratch, package: package.clone(), binary, cases };
        // This comes first, so that both tools are warm when they are timed.
        sizes.push(subject.sizes_of_right_bundles(&[])?);
        minified.push(subject.sizes_of_right_bundles(&PEER_MINIFIED)?);
        checked.push(subject.times(&source, &[], &[])?);
        unchecked.push(subject.times(&source, &["--no-verify"], &["--no-check"])?);
        names.push(subject.binary);
    }
    let table = |title: &str, figures: &[(f64, f64)], unit, least| {
        let mut table = Table::new(title, SIDES, Ratio::Gain);
        for (name, &pair) in names.iter().zip(figures) {
            table.add(name, pair, unit, Target::Any);
        }
        table.add("geometric mean", geometric_means(figures), unit, Target::AtLeast(least));
        table
    };
    let title = "proconio and #[fastout], against the peer's mean above: wall time, checks on";
    let mut macros = Table::new(title, SIDES, Ratio::Gain);
    let times = (with_procedural_macro(scratch)?, geometric_means(&checked).1);
    macros.add("fastout", times, Unit::Seconds, Target::AtLeast(5.0));
    Ok(vec![
        table("Bundling after an edit, compile checks on: wall time", &checked, Unit::Seconds, 5.0),
        macros,
        table("Bundling after an edit, checks off: wall time", &unchecked, Unit::Seconds, 5.0),
        table("Size of the default bundle", &sizes, Unit::Bytes, 20.0),
        table("Our default bundle against the peer's minified one", &minified, Unit::Bytes, 5.0),
    ])
}

/// Our time alone: cargo-equip's own expansion of procedural macros fails on current compilers.
fn with_procedural_macro(scratch: &Scratch) -> Result<f64> {
    let package = scratch.path(JUDGE_CRATES);
    let mut bundle = scratch.pasteup(&["bundle", "--bin", "fastout", "--judge", "atcoder", "-o"]);
    bundle.arg(scratch.path("fastout.rs")).current_dir(&package);
    measure(&mut bundle)?;
    let time = |_| {
        files::edit(&package.join("src/bin/fastout.rs"))?;
        Ok(measure(&mut bundle)?.wall)
    };
    (0..ROUNDS).map(time).collect::<Result<Vec<f64>>>().map(median)
}

fn our_library(scratch: &Scratch) -> Result<Table> {
    let title = "Our library through both tools: each bundle compiled, and was right on its cases";
    let mut table = Table::new(title, SIDES, Ratio::Gain);
    for problem in OUR_PROBLEMS {
        let folder = scratch.problem(problem);
        let mut cases = files::entries(&folder.join("cases"))?;
        cases.retain(|case| files::name(case).ends_with(".in"));
        let (package, binary) = (folder.join(".."), problem.replace('/', "-"));
        let sizes = Subject { scratch, package, binary, cases }.sizes_of_right_bundles(&[])?;
        table.add(problem, sizes, Unit::Bytes, Target::Any);
    }
    Ok(table)
}

impl Subject<'_> {
    fn bundle_file(&self, tool: &str) -> PathBuf {
        self.scratch.path(&format!("{tool}.rs"))
    }

    /// Both tools take the same flags for what to bundle, and where to.
    fn aim(&self, mut tool: Command, name: &str) -> Command {
        tool.current_dir(&self.package).args(["--manifest-path", "Cargo.toml"]);
        tool.args(["--bin", &self.binary, "-o"]).arg(self.bundle_file(name));
        tool
    }

    fn commands(&self) -> [Command; 2] {
        let mut equip = command("cargo");
        equip.arg("equip");
        [self.aim(self.scratch.pasteup(&["bundle"]), SIDES[0]), self.aim(equip, SIDES[1])]
    }

    fn sizes_of_right_bundles(&self, peer_flags: &[&str]) -> Result<(f64, f64)> {
        ensure!(!self.cases.is_empty(), "{} has no case", self.binary);
        let (mut sizes, answer) = (Vec::new(), self.scratch.path("answer.out"));
        let mut commands = self.commands();
        commands[1].args(peer_flags);
        for (tool, mut bundle) in SIDES.into_iter().zip(commands) {
            measure(&mut bundle)?;
            let (program, _) = self.scratch.compile(&self.bundle_file(tool))?;
            for case in &self.cases {
                filter(&program, case, &answer)?;
                files::require_same(&answer, &case.with_extension("out"))?;
            }
            sizes.push(self.bundle_file(tool).metadata()?.len() as f64);
        }
        Ok((sizes[0], sizes[1]))
    }

    fn times(&self, source: &Path, our_flags: &[&str], peer_flags: &[&str]) -> Result<(f64, f64)> {
        let time = |tool: &mut Command| {
            files::edit(source)?;
            Ok([measure(tool)?.wall])
        };
        let [mut ours, mut peer] = self.commands();
        let (ours, peer) = (ours.args(our_flags), peer.args(peer_flags));
        let [times] = take_turns(ROUNDS, || time(ours), || time(peer))?;
        Ok(times)
    }
}
