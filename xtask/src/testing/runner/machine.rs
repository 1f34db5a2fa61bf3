//! Failures that are this machine's doing, and that no judge would see.

use std::fs;

use anyhow::{Result, bail};

use super::process::{End, Limits, Runner, hard_limits};
use super::verdict::{ALLOCATION_FAILED, overflowed_main_stack};
use crate::common::files::shown;
use crate::common::system::TEMP_VARIABLE;

/// A program that met a full disk has left less room than this.
const PROBE_BYTES: usize = 1 << 16;

/// Fails if the temporary folder is full, so that an output may have been cut short.
pub(super) fn ensure_room(runner: &Runner) -> Result<()> {
    let probe = runner.file("probe");
    fs::write(&probe, [1; PROBE_BYTES]).and_then(|()| fs::remove_file(&probe)).map_err(|cause| {
        let folder = shown(&std::env::temp_dir());
        anyhow::anyhow!("{cause}\nhelp: make room there, or name another folder in {TEMP_VARIABLE}")
            .context(format!("the temporary folder {folder} takes no more"))
    })
}

/// Fails if a run died of a limit that is lower here than its `limits`.
pub(super) fn ensure_limits_held(end: End, limits: &Limits, stderr: &str) -> Result<()> {
    let hard = hard_limits();
    let (what, flag, allowed, wanted) = if overflowed_main_stack(stderr) {
        ("the stack", 's', hard.stack, limits.stack)
    } else if stderr.contains(ALLOCATION_FAILED) {
        ("memory", 'v', hard.memory, limits.memory)
    } else if end == End::TooMuchOutput {
        ("the size of a file", 'f', hard.output, limits.output)
    } else {
        return Ok(());
    };
    if allowed < wanted {
        bail!(
            "this machine's hard limit on {what} is {} KB, where the judge allows {} KB; that is no fault of the solution\n\
             help: `ulimit -H{flag}` shows the limit, which only a new login or an administrator can raise",
            allowed >> 10,
            wanted >> 10
        );
    }
    Ok(())
}
