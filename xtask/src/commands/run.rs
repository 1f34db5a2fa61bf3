//! `pasteup run`.

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::bundle::CompileError;
use crate::judge::process::give_stack;
use crate::locate::relocate;
use crate::pipeline::Pipeline;
use crate::problem::Workspace;
use crate::profile::Shape;
use crate::status::Status;
use crate::target::workspace_root;
use crate::terminal::{complain, emit, note};

pub(super) fn run(problem: &[String], debug: bool, here: &Path) -> Result<Status> {
    let workspace = Workspace::open(workspace_root(here)?)?.with_manifests_repaired()?;
    let submission = workspace.select_one(problem, here)?;
    let settings = submission.problem.settings()?;
    let pipeline = Pipeline { debug, ..Pipeline::load(&workspace.manifest())? };
    let built = match pipeline.build_submission(&submission) {
        Err(error) if error.is::<CompileError>() => {
            complain(&error);
            return Ok(Status::Found);
        }
        built => built?,
    };
    let mut command = Command::new(&built.program);
    command.env_remove("RUST_BACKTRACE").env_remove("RUST_MIN_STACK").stderr(Stdio::piped());
    let stack = submission.problem.judge().stack.unwrap_or(settings.memory_limit_mb << 20);
    give_stack(&mut command, stack);
    // What a LeetCode solution prints is for debugging; the result is what it returns.
    let is_leetcode = submission.problem.judge().shape == Shape::LeetCode;
    let results = is_leetcode.then(tempfile::NamedTempFile::new).transpose()?;
    if let Some(results) = &results {
        command.arg(results.path()).stdout(io::stderr());
    }
    if io::stdin().is_terminal() {
        note(format_args!(
            "{} is running; type its input, and Ctrl-D to end it",
            submission.name()
        ));
    }
    let mut child = command.spawn().with_context(|| format!("cannot run {}", submission.name()))?;
    for line in child.stderr.take().into_iter().flat_map(|said| BufReader::new(said).split(b'\n')) {
        let _ =
            writeln!(io::stderr(), "{}", relocate(&String::from_utf8_lossy(&line?), &built.bundle));
    }
    let status = child.wait()?;
    if let Some(results) = &results {
        emit(&std::fs::read(results)?)?;
    }
    if !status.success() {
        note(format_args!("{} ended with {status}", submission.name()));
    }
    Ok(if status.success() { Status::Fine } else { Status::Found })
}
