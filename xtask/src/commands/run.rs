//! `pasteup run`.

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::bundle::CompileError;
use crate::cli::RunArgs;
use crate::judge::process::give_stack;
use crate::locate::relocate;
use crate::pipeline::Pipeline;
use crate::problem::Workspace;
use crate::profile::Shape;
use crate::status::Status;
use crate::target::{Subject, load, subject};
use crate::terminal::{complain, emit, note};

pub(super) fn run(args: &RunArgs, here: &Path) -> Result<Status> {
    let (pipeline, entry, judge, name, memory_mb) =
        match subject(&args.cargo, args.problem.as_slice(), here)? {
            Subject::Program(program) => {
                let (pipeline, entry, judge) = program.load(&args.cargo, None)?;
                let defaults = &judge.unwrap_or(pipeline.config.other()).defaults;
                let memory_mb =
                    defaults.with_file(&program.home().join("problem.toml"))?.memory_limit_mb;
                (pipeline, entry.clone(), judge, entry.name, memory_mb)
            }
            Subject::Problems(root) => {
                let workspace = Workspace::open(root)?.with_manifests_repaired()?;
                let submission = workspace.select_one(args.problem.as_slice(), here)?;
                let memory_mb = submission.problem.settings()?.memory_limit_mb;
                let pipeline = load(&args.cargo, &workspace.manifest())?;
                let entry = pipeline.entry(&submission)?;
                (pipeline, entry, Some(submission.problem.judge()), submission.name(), memory_mb)
            }
        };
    let pipeline = Pipeline { debug: args.debug, is_local_run: true, ..pipeline };
    let built = match pipeline.build(&entry, judge) {
        Err(error) if error.is::<CompileError>() => {
            complain(&error);
            return Ok(Status::Found);
        }
        built => built?,
    };
    let mut command = Command::new(&built.program);
    command.env_remove("RUST_BACKTRACE").env_remove("RUST_MIN_STACK").stderr(Stdio::piped());
    let stack = judge.and_then(|judge| judge.stack).unwrap_or(memory_mb << 20);
    give_stack(&mut command, stack);
    // What a LeetCode solution prints is for debugging; the result is what it returns.
    let is_leetcode = judge.is_some_and(|judge| judge.shape == Shape::LeetCode);
    let results = is_leetcode.then(tempfile::NamedTempFile::new).transpose()?;
    if let Some(results) = &results {
        command.arg(results.path()).stdout(io::stderr());
    }
    if io::stdin().is_terminal() {
        note(format_args!("{name} is running; type its input, and Ctrl-D to end it"));
    }
    let mut child = command.spawn().with_context(|| format!("cannot run {name}"))?;
    for line in child.stderr.take().into_iter().flat_map(|said| BufReader::new(said).split(b'\n')) {
        let _ =
            writeln!(io::stderr(), "{}", relocate(&String::from_utf8_lossy(&line?), &built.bundle));
    }
    let status = child.wait()?;
    if let Some(results) = &results {
        emit(&std::fs::read(results)?)?;
    }
    if !status.success() {
        note(format_args!("{name} ended with {status}"));
    }
    Ok(if status.success() { Status::Fine } else { Status::Found })
}
