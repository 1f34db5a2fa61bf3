//! `pasteup run`.

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::bundle::CompileError;
use crate::bundle::locate::relocate;
use crate::cli::args::RunArgs;
use crate::cli::subject::{Subject, load, subject};
use crate::common::status::Status;
use crate::common::terminal::{complain, emit, note};
use crate::testing::builder::Builder;
use crate::testing::runner::process::give_stack;
use crate::workspace::Workspace;
use crate::workspace::convention;

pub(super) fn run(args: &RunArgs, here: &Path) -> Result<Status> {
    let (builder, entry, judge, name, memory_mb) =
        match subject(&args.cargo, args.problem.as_slice(), here)? {
            Subject::Program(program) => {
                let (builder, entry, judge) = program.load(&args.cargo, None)?;
                let defaults = &judge.unwrap_or(builder.config.other()).defaults;
                let memory_mb =
                    defaults.with_file(&program.home().join("problem.toml"))?.memory_limit_mb;
                (builder, entry.clone(), judge, entry.name, memory_mb)
            }
            Subject::Problems(root) => {
                let workspace = Workspace::open(root)?.with_manifests_repaired()?;
                let submission = workspace.select_one(args.problem.as_slice(), here)?;
                let memory_mb = submission.problem.config()?.memory_limit_mb;
                let builder = load(&args.cargo, &workspace.manifest())?;
                let entry = builder.entry(&submission)?;
                (builder, entry, Some(submission.problem.judge()), submission.name(), memory_mb)
            }
        };
    let builder = Builder { debug: args.debug, is_local_run: true, ..builder };
    let built = match builder.build(&entry, judge) {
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
    // What a solution with a driver prints is for debugging; the result is what it returns.
    let has_driver = judge.is_some_and(|judge| convention::of(judge.shape).driver().is_some());
    let results = has_driver.then(tempfile::NamedTempFile::new).transpose()?;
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
