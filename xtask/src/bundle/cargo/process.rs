//! Runs Cargo, and says what it is waiting for when that takes a while.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

use crate::common::terminal::Progress;

/// What Cargo printed.
pub(super) struct CargoOutput {
    pub stdout: String,
    /// Its errors, if it failed.
    pub complaint: Option<String>,
}

/// A Cargo command that runs in the project's folder, so that the project's own settings hold.
pub(super) fn cargo(subcommand: &str, manifest: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args([subcommand, "--color", "never", "--manifest-path"]).arg(manifest);
    command.current_dir(manifest.parent().unwrap_or(manifest));
    if let Some(target_dir) =
        std::env::var_os("CARGO_TARGET_DIR").and_then(|folder| std::path::absolute(folder).ok())
    {
        command.env("CARGO_TARGET_DIR", target_dir);
    }
    command
}

/// What `command` prints, if it succeeds. `purpose` completes "waiting for Cargo to".
pub(super) fn output(command: &mut Command, purpose: &str) -> Result<String> {
    let CargoOutput { stdout, complaint } = run(command, purpose)?;
    let Some(complaint) = complaint else { return Ok(stdout) };
    bail!("`cargo {}` failed: {complaint}", command.get_args().next().unwrap_or_default().display())
}

pub(super) fn run(command: &mut Command, purpose: &str) -> Result<CargoOutput> {
    let _progress = Progress::new(format!("waiting for Cargo to {purpose}"), 1);
    let output = command.stdin(Stdio::null()).output();
    let output = output.context("cannot run cargo: is Rust installed?")?;
    let said = String::from_utf8_lossy(&output.stderr);
    let errors = said.lines().skip_while(|it| !it.starts_with("error")).filter(|it| !is_status(it));
    let complaint = errors.collect::<Vec<_>>().join("\n");
    Ok(CargoOutput {
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        complaint: (!output.status.success())
            .then(|| complaint.trim_start_matches("error: ").to_owned()),
    })
}

fn is_status(line: &str) -> bool {
    const VERBS: [&str; 6] =
        ["Blocking", "Checking", "Compiling", "Downloaded", "Downloading", "Updating"];
    line.starts_with(' ') && VERBS.iter().any(|verb| line.trim_start().starts_with(verb))
}
