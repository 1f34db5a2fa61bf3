//! `pasteup bench`: the benchmarks are a package of their own, so that nobody else builds them.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::cli::args::BenchArgs;
use crate::common::status::Status;

pub(super) fn run(args: &BenchArgs, here: &Path) -> Result<Status> {
    let root =
        here.ancestors().find(|root| root.join("bench/harness/Cargo.toml").is_file()).context(
            "the benchmarks run only in a checkout of pasteup itself, which has bench/harness\n\
         help: clone pasteup, and run `cargo xtask bench` there",
        )?;
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--release", "--package", "pasteup-bench", "--"]).args(&args.name);
    for (flag, folder) in [("--data", &args.data), ("--peer", &args.peer)] {
        if let Some(folder) = folder {
            cargo.arg(flag).arg(here.join(folder));
        }
    }
    cargo.current_dir(root).env("PASTEUP_BIN", env::current_exe()?);
    Ok(match cargo.status().context("cannot run cargo")?.code() {
        Some(0) => Status::Fine,
        Some(1) => Status::Found,
        _ => Status::Failed,
    })
}
