//! One module a command. None of them imports another.

mod bench;
mod bundle;
mod compare;
mod extension;
mod find;
mod init;
mod list;
mod listen;
mod new;
mod run;
mod snapshot;
mod stress;
mod submit;
mod test;
mod update;
mod watch;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};

use crate::cli::args::{Cli, Command};
use crate::common::status::{Status, failed};
use crate::common::terminal::emit;
use crate::testing::runner::process::{SUPERVISE_FLAG, supervise, survive_file_size_limit};

/// Runs the `pasteup` command line `args`, whose first is the program's name.
///
/// The commands that judge start the current executable again, and it must then pass its own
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
    ExitCode::from(
        dispatch(Cli::parse_from(crate::cli::equip::translate(args)).command).unwrap_or_else(failed)
            as u8,
    )
}

fn dispatch(command: Command) -> Result<Status> {
    let here = &env::current_dir().context("cannot find the current folder")?;
    match command {
        Command::Bundle(args) => bundle::run(&args, here),
        Command::Test(args) => test::run(&args, here),
        Command::Run(args) => run::run(&args, here),
        Command::Submit(args) => submit::run(&args, here),
        Command::New(args) => new::run(&args, here),
        Command::Compare(args) => compare::run(&args, here),
        Command::Listen(args) => listen::run(&args, here),
        Command::Extension { folder, port } => extension::run(&here.join(folder), port),
        Command::Watch(args) => watch::run(&args, here),
        Command::Stress(args) => stress::run(&args, here),
        Command::List(args) => list::run(&args, here),
        Command::Find { words, json } => find::run(&words, json, here),
        Command::Init { folder, library } => {
            init::run(&here.join(folder), library.as_deref(), here)
        }
        Command::Update { library } => update::run(library.as_deref(), here),
        Command::Snapshot { submission } => snapshot::run(submission.as_deref(), here),
        Command::Bench(args) => bench::run(&args, here),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "pasteup", &mut script);
            emit(&script).map(|()| Status::Fine)
        }
    }
}
