//! A small second copy of `pasteup` that starts the programs.
//!
//! A child's peak memory starts from its parent's, so the parent must be small. And however the
//! command ends, even by SIGKILL, the supervisor sees its pipe close and clears up.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::{fs, thread};

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use super::task::{Task, Usage};
use super::{monitor, os};
use crate::common::cancel::{Cancel, REACTION};
use crate::common::system::shield_from_interrupts;

/// The argument that, with a scratch folder, makes `pasteup` a supervisor.
pub(crate) const SUPERVISE_FLAG: &str = "--internal-supervisor";

const SCRATCH_PREFIX: &str = "pasteup-scratch-";

type Response = Result<Vec<Usage>, String>;

/// Runs tasks one after another, in a scratch folder of its own.
pub(crate) struct Runner {
    /// It stops the task that is running.
    pub cancel: Arc<Cancel>,
    supervisor: Option<(Child, Receiver<String>)>,
    folder: TempDir,
}

impl Runner {
    /// A runner for the `pasteup` program.
    pub(crate) fn supervised() -> Result<Self> {
        let mut runner = Self::direct()?;
        let mut command = Command::new(os::own_program()?);
        command.arg(SUPERVISE_FLAG).arg(runner.folder.path());
        shield_from_interrupts(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let mut child = command.spawn().context("cannot start a process")?;
        runner.supervisor = child.stdout.take().map(|replies| (child, lines_of(replies)));
        Ok(runner)
    }

    /// A runner for a program that is not `pasteup`. Its memory figures include that program's.
    pub(crate) fn direct() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix(SCRATCH_PREFIX).tempdir();
        let folder = folder.context("cannot make a temporary folder")?;
        Ok(Self { cancel: Arc::default(), supervisor: None, folder })
    }

    /// The path of a scratch file.
    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs one task, or two with each one's output as the other's input.
    pub(crate) fn run<const N: usize>(&mut self, tasks: [Task; N]) -> Result<[Usage; N]> {
        let usages = match &mut self.supervisor {
            None => monitor::run(&tasks, self.folder.path(), || false).map_err(Into::into),
            Some((child, replies)) => ask(child, replies, &tasks, &self.cancel),
        };
        usages?.try_into().map_err(|_| anyhow!("a run went missing"))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        if let Some((child, _)) = &mut self.supervisor {
            let _ = child.wait();
        }
    }
}

fn ask(
    child: &Child,
    replies: &Receiver<String>,
    tasks: &[Task],
    cancel: &Cancel,
) -> Result<Vec<Usage>> {
    const GONE: &str = "the supervising process was killed";
    let send = |line: String| child.stdin.as_ref()?.write_all((line + "\n").as_bytes()).ok();
    cancel.check()?;
    send(serde_json::to_string(tasks)?).context(GONE)?;
    let reply = loop {
        match replies.recv_timeout(REACTION) {
            Err(RecvTimeoutError::Timeout) if cancel.check().is_ok() => {}
            Err(RecvTimeoutError::Timeout) => _ = send(String::new()),
            reply => break reply.ok().context(GONE)?,
        }
    };
    cancel.check()?;
    serde_json::from_str::<Response>(&reply)?.map_err(|cause| anyhow!(cause))
}

fn lines_of(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stream).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    lines
}

/// The supervisor's `main`: a line of tasks in, a line of results out, until the input closes. An
/// empty line stops the tasks that are running.
pub(crate) fn supervise(folder: &Path) {
    os::become_supervisor();
    let requests = lines_of(io::stdin());
    for request in requests.iter().filter(|request| !request.is_empty()) {
        let Ok(tasks) = serde_json::from_str::<Vec<Task>>(&request) else { break };
        let abandoned = || requests.try_recv() != Err(TryRecvError::Empty);
        let usages = monitor::run(&tasks, folder, abandoned);
        os::kill_orphans();
        let reply: Response = usages.map_err(|error| error.to_string());
        if writeln!(io::stdout(), "{}", serde_json::json!(reply)).is_err() {
            break;
        }
    }
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    if name.starts_with(SCRATCH_PREFIX) {
        let _ = fs::remove_dir_all(folder);
    }
}
