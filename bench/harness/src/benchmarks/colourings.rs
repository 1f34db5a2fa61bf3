//! LeetCode 1931 against its `column-dp` variant, a call at a time in one process.

use anyhow::Result;

use crate::files;
use crate::process::{command, measure, two_figures};
use crate::scratch::Scratch;
use crate::table::{Ratio, Table, Target, Unit};

pub fn run(scratch: &Scratch) -> Result<Vec<Table>> {
    let rustc = || {
        let mut rustc = command(&scratch.rustc);
        rustc.args(["--edition", "2024", "-O"]).current_dir(&scratch.root);
        rustc
    };
    let mut link = rustc();
    // A bundle's paths start at its crate's root, so each is a crate of its own.
    for (side, submission) in [("ours", "leetcode/1931"), ("peer", "leetcode/1931-column-dp")] {
        let source = scratch.path(&format!("{side}.rs"));
        files::write(&source, &(scratch.bundle(submission)? + "\npub struct Solution;\n"))?;
        measure(rustc().arg("--crate-type=rlib").arg(source))?;
        link.arg("--extern").arg(format!("{side}=lib{side}.rlib"));
    }
    measure(link.arg("bench/harness/programs/colourings.rs"))?;
    let times = two_figures(&mut command(scratch.path("colourings")))?;

    let mut table = Table::new("LeetCode 1931: time a call", ["ours", "column-dp"], Ratio::Gain);
    table.add("m = 5, n = 1000", times, Unit::Seconds, Target::AtLeast(100.0));
    Ok(vec![table])
}
