//! The files that a debugger is given, and starting it on them.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::common::files::shown;
use crate::common::system::{TERMINAL, leave_interrupts_to_children};
use crate::common::terminal::note;
use crate::testing::runner::Referee;
use crate::testing::runner::process::{give_stack, program_with_stack};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Debugger {
    /// Whichever is installed
    Any,
    Gdb,
    Lldb,
    /// None: only write the files that the launch configuration of VS Code names
    Editor,
}

impl Debugger {
    /// Its first program that runs. Rust's own wrappers print a `Vec` or a `String` as one.
    pub(crate) fn program(self) -> Result<&'static str> {
        let (gdb, lldb) = (["rust-gdb", "gdb"], ["rust-lldb", "lldb"]);
        let names = match self {
            Self::Gdb => gdb.to_vec(),
            Self::Lldb => lldb.to_vec(),
            _ if cfg!(target_os = "linux") => [gdb, lldb].concat(),
            _ => [lldb, gdb].concat(),
        };
        let runs = |name: &&str| {
            // Where lldb's Python is broken, its wrapper fails only once it loads its scripts.
            let probe = if *name == "rust-lldb" { "--batch" } else { "--version" };
            Command::new(name).arg(probe).output().is_ok_and(|it| it.status.success())
        };
        names
            .into_iter()
            .find(runs)
            .context("that debugger is not installed\nhelp: install gdb or lldb")
    }
}

/// A folder with the program `main`, its `input`, and the folder `run` to run it in. The launch
/// configuration that `init` writes has these names too.
pub(crate) struct DebugSession<'a> {
    pub folder: PathBuf,
    pub referee: &'a Referee,
}

impl DebugSession<'_> {
    pub(crate) fn clear(&self) -> Result<()> {
        let _ = fs::remove_dir_all(&self.folder);
        fs::create_dir_all(self.folder.join("run"))
            .with_context(|| format!("cannot write {}", shown(&self.folder)))
    }

    /// Puts the program and the input in their places.
    pub(crate) fn fill(&self, program: &Path, input: Option<&Path>) -> Result<()> {
        fs::copy(program_with_stack(program, self.referee.limits.stack)?, self.program())?;
        File::create(self.folder.join("input"))?;
        input.map(|input| fs::copy(input, self.input_file())).transpose()?;
        Ok(())
    }

    fn program(&self) -> PathBuf {
        self.folder.join(format!("main{EXE_SUFFIX}"))
    }

    fn input_file(&self) -> PathBuf {
        let named = self.referee.named_files.input.as_ref();
        named.map_or(self.folder.join("input"), |name| self.folder.join("run").join(name))
    }

    /// Starts the program `debugger`, and waits for it to end.
    pub(crate) fn start(&self, debugger: &str, mut has_input: bool) -> Result<ExitStatus> {
        let mut command = Command::new(debugger);
        // In `run --debugger < FILE`, that is the solution's input, and the debugger needs the terminal.
        if !has_input
            && !io::stdin().is_terminal()
            && let Ok(terminal) = File::options().read(true).write(true).open(TERMINAL)
        {
            io::copy(&mut io::stdin(), &mut File::create(self.input_file())?)?;
            command.stdin(Stdio::from(terminal));
            has_input = true;
        }
        let (option, stop_at_panic, attach) = match debugger.ends_with("gdb") {
            true => ("-ex", "break rust_panic", "set args < ../input"),
            false => (
                "-o",
                "breakpoint set --name rust_panic",
                "settings set target.input-path ../input",
            ),
        };
        command.args(debugger.ends_with("gdb").then_some("-quiet")).args([option, stop_at_panic]);
        command.args(has_input.then_some([option, attach]).into_iter().flatten());
        command.arg(self.program()).current_dir(self.folder.join("run"));
        // The program inherits it.
        give_stack(&mut command, self.referee.limits.stack);
        note(
            "`b main.rs:LINE` sets a breakpoint, `run` starts, a panic stops it, and `bt` shows the calls",
        );
        let mut child = command.spawn().with_context(|| format!("cannot run {debugger}"))?;
        leave_interrupts_to_children();
        Ok(child.wait()?)
    }
}
