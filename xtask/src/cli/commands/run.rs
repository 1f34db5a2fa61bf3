//! `pasteup run`.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::thread;

use anyhow::{Context, Result, ensure};

use crate::bundle::locate::relocate;
use crate::bundle::{CompileError, Entry};
use crate::cli::args::{CargoArgs, RunArgs};
use crate::cli::subject::{Subject, load, subject};
use crate::common::config::judge::Judge;
use crate::common::config::problem::ProblemConfig;
use crate::common::status::Status;
use crate::common::system::END_OF_INPUT;
use crate::common::terminal::{complain, emit, harmless, note};
use crate::testing::builder::{Builder, Built};
use crate::testing::debugger::{DebugSession, Debugger, by_cargo, from_bundle};
use crate::testing::runner::process::{Runner, give_stack, program_with_stack};
use crate::testing::runner::{Referee, STACK_OVERFLOWED};
use crate::testing::stacks::Rerun;
use crate::testing::tester::Selection;
use crate::workspace::{Submission, Workspace, convention};

/// The scratch file that keeps standard input, for a second run.
const TYPED: &str = "typed";

/// A solution that is to be run by hand.
struct HandRun {
    name: String,
    builder: Builder,
    entry: Entry,
    judge: Option<&'static Judge>,
    config: ProblemConfig,
    /// Whether a manifest lists it.
    is_cargo_target: bool,
    /// The input of the case that was named.
    input: Option<PathBuf>,
}

pub(super) fn run(args: &RunArgs, here: &Path) -> Result<Status> {
    let mut runner = Runner::direct()?;
    let mut hand_run = HandRun::of(args, here, &mut runner)?;
    (hand_run.builder.debug, hand_run.builder.is_local_run) = (args.debug, true);
    let outcome = match args.debugger {
        Some(debugger) => hand_run.debug(args, debugger, &runner),
        None => hand_run.run(&mut runner),
    };
    match outcome {
        Err(error) if error.is::<CompileError>() => {
            complain(&error);
            Ok(Status::Found)
        }
        outcome => outcome,
    }
}

impl HandRun {
    fn of(args: &RunArgs, here: &Path, runner: &mut Runner) -> Result<Self> {
        match subject(&args.cargo, args.problem.as_slice(), here)? {
            Subject::Program(program) => {
                ensure!(
                    args.case.is_none(),
                    "this Cargo project has no problem folders\nhelp: give the case on standard input"
                );
                let (builder, entry, judge) = program.load(&args.cargo, None)?;
                let defaults = &judge.unwrap_or(builder.config.other()).defaults;
                let config = defaults.with_file(&program.home().join("problem.toml"))?;
                let is_cargo_target = args.cargo.src.is_none() && args.problem.is_none();
                Ok(Self {
                    name: entry.name.clone(),
                    builder,
                    entry,
                    judge,
                    config,
                    is_cargo_target,
                    input: None,
                })
            }
            Subject::Problems(root) => {
                let workspace = Workspace::open(root)?.with_manifests_repaired()?;
                let submission = workspace.select_one(args.problem.as_slice(), here)?;
                let (config, judge) =
                    (submission.problem.config()?, Some(submission.problem.judge()));
                let builder = load(&args.cargo, &workspace.manifest())?;
                let entry = builder.entry(&submission)?;
                let input = case_input(&builder, &submission, args.case.as_slice(), runner)?;
                Ok(Self {
                    name: submission.name(),
                    builder,
                    entry,
                    judge,
                    config,
                    is_cargo_target: true,
                    input,
                })
            }
        }
    }

    fn rules(&self) -> (&'static Judge, Referee) {
        let judge = self.judge.unwrap_or(self.builder.config.other());
        (judge, self.builder.plain_referee(judge, &self.config, Path::new(".")))
    }

    fn debug(&self, args: &RunArgs, debugger: Debugger, runner: &Runner) -> Result<Status> {
        let Self { builder, entry, .. } = self;
        let (judge, referee) = self.rules();
        let (debugger, folder) = match debugger {
            Debugger::Editor => (None, builder.project.root().join("target/pasteup-debug")),
            _ => (Some(debugger.program()?), runner.file("debug")),
        };
        let session = DebugSession { folder, referee: &referee };
        session.clear()?;
        let program = match self.is_cargo_target && convention::of(judge.shape).driver().is_none() {
            true => by_cargo(entry, judge, &cargo_flags(&args.cargo, entry))?,
            false => {
                from_bundle(builder, entry, &builder.build(entry, self.judge)?, &session.folder)?
            }
        };
        session.fill(&program, self.input.as_deref())?;
        let status = debugger.map(|it| session.start(it, self.input.is_some())).transpose()?;
        Ok(if status.is_none_or(|it| it.success()) { Status::Fine } else { Status::Found })
    }

    fn run(&self, runner: &mut Runner) -> Result<Status> {
        let built = self.builder.build(&self.entry, self.judge)?;
        let (rules, referee) = self.rules();
        if self.input.is_none() && io::stdin().is_terminal() {
            note(format_args!(
                "{} is running; type its input, and {END_OF_INPUT} to end it",
                self.name
            ));
        }
        let (status, has_overflowed) = self.execute(&built, &referee, runner)?;
        if has_overflowed {
            let input = &self.input.clone().unwrap_or_else(|| runner.file(TYPED));
            let rerun = Rerun {
                builder: &self.builder,
                judge: rules,
                built: &built,
                referee: &referee,
                input,
            };
            rerun.recursion().iter().for_each(|cause| note(harmless(cause)));
        }
        if !status.success() {
            note(format_args!("{} ended with {status}", self.name));
        }
        Ok(if status.success() { Status::Fine } else { Status::Found })
    }

    /// Runs the program with no limits, and prints its answer wherever it puts that. Also returns
    /// whether its stack overflowed.
    fn execute(
        &self,
        built: &Built,
        referee: &Referee,
        runner: &Runner,
    ) -> Result<(ExitStatus, bool)> {
        let (names, folder) = (&referee.named_files, referee.working_folder(runner));
        let mut command = Command::new(program_with_stack(&built.program, referee.limits.stack)?);
        give_stack(&mut command, referee.limits.stack);
        command.env_remove("RUST_BACKTRACE").env_remove("RUST_MIN_STACK").stderr(Stdio::piped());
        if *names != Default::default() {
            fs::create_dir_all(&folder)?;
            command.current_dir(&folder);
        }
        let mut typed = File::create(runner.file(TYPED))?;
        command.stdin(match (&names.input, &self.input) {
            (None, None) => Stdio::piped(),
            (None, Some(input)) => File::open(input)?.into(),
            (Some(name), input) => {
                if input.is_none() {
                    io::copy(&mut io::stdin(), &mut typed)?;
                }
                fs::copy(input.as_ref().unwrap_or(&runner.file(TYPED)), folder.join(name))?;
                Stdio::null()
            }
        });
        let mut answer_file = names.output.as_ref().map(|name| folder.join(name));
        if convention::of(referee.shape).driver().is_some() {
            let results = answer_file.insert(runner.file("results"));
            File::create(&results)?;
            command.arg(results);
        }
        // Where the answer is in a file, what the solution prints is for debugging.
        if answer_file.is_some() {
            command.stdout(io::stderr());
        }
        let mut child = command.spawn().with_context(|| format!("cannot run {}", self.name))?;
        if let Some(stdin) = child.stdin.take() {
            thread::spawn(move || pass_input_on(stdin, typed));
        }
        let mut has_overflowed = false;
        for line in
            child.stderr.take().into_iter().flat_map(|said| BufReader::new(said).split(b'\n'))
        {
            let line = String::from_utf8_lossy(&line?).into_owned();
            has_overflowed |= line.ends_with(STACK_OVERFLOWED);
            let _ = writeln!(io::stderr(), "{}", relocate(&line, &built.bundle));
        }
        let status = child.wait()?;
        match (answer_file.map(fs::read), &names.output) {
            (Some(Err(_)), Some(name)) => {
                note(format_args!("{} did not write the file {name}", self.name))
            }
            (Some(answer), _) => emit(&answer?)?,
            (None, _) => {}
        }
        Ok((status, has_overflowed))
    }
}

/// What makes Cargo build `entry` with the features that `args` ask for.
fn cargo_flags(args: &CargoArgs, entry: &Entry) -> Vec<String> {
    let kind = if args.example.is_some() { "example" } else { "bin" };
    let switches = [
        ("--all-features", args.all_features),
        ("--no-default-features", args.no_default_features),
    ];
    let switches = switches.into_iter().filter(|it| it.1).map(|it| it.0.to_owned());
    let features = args.features.iter().map(|names| format!("--features={names}"));
    switches.chain(features).chain([format!("--{kind}={}", entry.name)]).collect()
}

/// Gives a program our standard input as it comes, and keeps a `copy`.
fn pass_input_on(mut program: ChildStdin, mut copy: File) -> io::Result<()> {
    let mut stdin = io::stdin().lock();
    while let block @ [_, ..] = stdin.fill_buf()? {
        let _ = copy.write_all(block);
        program.write_all(block)?;
        let length = block.len();
        stdin.consume(length);
    }
    Ok(())
}

/// The clean input of the case in `names`, if that has one.
fn case_input(
    builder: &Builder,
    submission: &Submission,
    names: &[String],
    runner: &mut Runner,
) -> Result<Option<PathBuf>> {
    if names.is_empty() {
        return Ok(None);
    }
    let (mut test_set, _) = builder.test_set(submission, &submission.problem.config()?)?;
    Selection { names, ..Selection::default() }.keep_named(&mut test_set.cases)?;
    Ok(Some(test_set.files(runner, &test_set.cases[0])?.0))
}
