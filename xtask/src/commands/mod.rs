//! One module a command, and what they share: where they stand, and how they end.

mod bench;
mod bundle;
mod init;
mod list;
mod listen;
mod new;
mod run;
mod stress;
mod test;
mod watch;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, io};

use anyhow::{Context, Result, bail, ensure};
use clap::{CommandFactory, Parser};

use crate::cli::{CargoArgs, Cli, Command};
use crate::judge::process::{SUPERVISE_FLAG, supervise, survive_file_size_limit};
use crate::problem::Workspace;
use crate::terminal::{complain, emit};

/// How a command ends. Of several, the last in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Fine,
    /// A wrong verdict, a stale file or a difference.
    Found,
    /// It could not do its job, and has said why.
    Failed,
}

/// Runs the `pasteup` command line `args`, whose first is the program's name.
///
/// `test`, `stress` and `watch` start the current executable again, and it must then pass its own
/// arguments here.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    survive_file_size_limit();
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    if let [_, flag, folder] = args.as_slice()
        && flag == SUPERVISE_FLAG
    {
        supervise(folder.as_ref());
        return ExitCode::SUCCESS;
    }
    ExitCode::from(dispatch(Cli::parse_from(args).command).unwrap_or_else(failed) as u8)
}

fn dispatch(command: Command) -> Result<Status> {
    let here = &env::current_dir().context("cannot find the current folder")?;
    match command {
        Command::Bundle(args) => bundle::run(&args, here),
        Command::Test(args) => test::run(&args, here),
        Command::Run { problem, debug } => run::run(problem.as_slice(), debug, here),
        Command::New { problem, from } => new::run(&problem, from.as_deref(), here),
        Command::Listen { port } => listen::run(port, here),
        Command::Watch { problem } => watch::run(problem.as_slice(), here),
        Command::Stress(args) => stress::run(&args, here),
        Command::List { problems } => list::run(&problems, here),
        Command::Init { folder, library } => {
            init::run(&here.join(folder), library.as_deref(), here)
        }
        Command::Bench { name, data } => bench::run(name.as_deref(), data.as_deref(), here),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "pasteup", &mut script);
            emit(&script).map(|()| Status::Fine)
        }
    }
}

/// Reports an error. A reader that has stopped reading, as `head` does, needs no message.
fn failed(error: anyhow::Error) -> Status {
    if !is_closed_pipe(&error) {
        complain(&error);
    }
    Status::Failed
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}

/// The root of the workspace that `here` is in.
fn workspace_root(here: &Path) -> Result<&Path> {
    Workspace::find_root(here).context(
        "this folder is in no pasteup workspace: none above it has crates/solutions\n\
         help: go into one, or make one with `pasteup init DIR`",
    )
}

/// What `bundle` and `test` work on.
enum Target<'a> {
    /// The problems of the workspace with this root.
    Problems(&'a Path),
    /// A binary of any Cargo project: its manifest, and the folder that may point to the binary.
    Cargo { manifest: PathBuf, folder: PathBuf },
}

fn target<'a>(args: &CargoArgs, problems: &[String], here: &'a Path) -> Result<Target<'a>> {
    if let Some(given) = &args.manifest_path {
        let manifest =
            if given.is_dir() { here.join(given).join("Cargo.toml") } else { here.join(given) };
        ensure!(manifest.is_file(), "there is no manifest at {}", given.display());
        let folder = manifest.parent().unwrap_or(here).to_owned();
        return Ok(Target::Cargo { manifest, folder });
    }
    if let Some(root) = Workspace::find_root(here).filter(|_| args.bin.is_none()) {
        ensure!(
            args.judge.is_none(),
            "a problem's judge is its folder\nhelp: leave out --judge, or give --bin too"
        );
        return Ok(Target::Problems(root));
    }
    let Some(manifest) = here.ancestors().map(|it| it.join("Cargo.toml")).find(|it| it.is_file())
    else {
        bail!(
            "there is no Cargo.toml in this folder or above it\n\
             help: go into a Cargo project, give --manifest-path, or run `pasteup init DIR`"
        );
    };
    if let Some(name) = problems.first() {
        bail!("this Cargo project has no problem folders\nhelp: for a binary, say `--bin {name}`");
    }
    Ok(Target::Cargo { manifest, folder: here.to_owned() })
}
