//! Runs Cargo, and says what it is waiting for when that takes a while.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::common::terminal::{harmless, note};

/// How long Cargo may take unannounced, and how often its progress is shown after that.
const PATIENCE: Duration = Duration::from_secs(2);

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
    let spawned =
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = spawned.context("cannot run cargo: is Rust installed?")?;
    let stderr = BufReader::new(child.stderr.take().context("cargo has no standard error")?);
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        stderr.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let ending = thread::spawn(move || child.wait_with_output());

    let (mut said, mut shown, mut next): (Vec<String>, _, _) =
        (Vec::new(), None, Instant::now() + PATIENCE);
    loop {
        match lines.recv_timeout(next.saturating_duration_since(Instant::now())) {
            Ok(line) => said.push(line),
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {
                let step = said
                    .iter()
                    .rfind(|line| is_status(line))
                    .map(|line| format!(" ({})", harmless(line.trim())));
                if shown.replace(step.clone()).as_ref() != Some(&step) {
                    note(format_args!(
                        "waiting for Cargo to {purpose}{}",
                        step.unwrap_or_default()
                    ));
                }
                next += PATIENCE;
            }
        }
    }
    let output = ending.join().ok().context("cannot wait for cargo")??;
    let errors =
        said.iter().skip_while(|line| !line.starts_with("error")).filter(|line| !is_status(line));
    let complaint = errors.map(String::as_str).collect::<Vec<_>>().join("\n");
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
