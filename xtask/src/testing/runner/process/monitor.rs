//! Starting tasks, and watching them until they end or pass a limit.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::os::{self, Process};
use super::relay::Relay;
use super::task::{End, Limits, MAX_PROCESSES, Program, Sample, Task, Usage};
use crate::common::files::shown;
use crate::common::text::size;

/// How often time and memory are looked at.
const TICK: Duration = Duration::from_millis(5);

/// What starts the solution's lines in a dialogue.
pub(crate) const SOLUTION_MARK: &str = "  you |";

/// Runs one task, or two that talk to each other, in `folder`. Gives up once `abandoned` says so.
pub(super) fn run(
    tasks: &[Task],
    folder: &Path,
    abandoned: impl Fn() -> bool,
) -> io::Result<Vec<Usage>> {
    let mut runs = Vec::new();
    let mut relay =
        tasks.first().and_then(|task| task.dialogue.as_deref()).map(Relay::new).transpose()?;
    if let [first, second] = tasks {
        let mut pipe = |mark| relay.as_mut().map_or_else(io::pipe, |relay| relay.pipe(mark));
        let ((first_in, second_out), (second_in, first_out)) =
            (pipe("judge |")?, pipe(SOLUTION_MARK)?);
        for (task, stdin, stdout) in [(first, first_in, first_out), (second, second_in, second_out)]
        {
            let (its_in, its_out) = (stdin.try_clone()?.into(), stdout.try_clone()?.into());
            runs.push(Run::start(task, folder, its_in, its_out)?.holding(stdin, stdout));
        }
    } else {
        for task in tasks {
            let stdin = task.stdin.as_ref().map(File::open).transpose()?;
            let stdin = stdin.map_or(Stdio::null(), Stdio::from);
            runs.push(Run::start(task, folder, stdin, File::create(&task.stdout)?.into())?);
        }
    }
    let ids: Vec<u32> = runs.iter().map(|run| run.process.id()).collect();
    let mut usages = vec![None; runs.len()];
    while usages.iter().any(Option::is_none) {
        if abandoned() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let live = runs.iter().zip(&usages).filter(|(_, usage)| usage.is_none());
        os::pause(live.map(|(run, _)| &run.process), TICK);
        let ended_last = usages.iter().any(Option::is_some);
        for (run, usage) in runs.iter_mut().zip(&mut usages).filter(|(_, usage)| usage.is_none()) {
            *usage = run.poll(&ids)?.map(|usage| Usage { ended_last, ..usage });
        }
    }
    relay.map(Relay::finish).transpose()?;
    Ok(usages.into_iter().flatten().collect())
}

struct Run<'a> {
    task: &'a Task,
    process: Process,
    start: Instant,
    peak: Sample,
    /// Our copies of its ends of the pipes. While we hold them its partner cannot notice that it
    /// has ended, so we always see a cause before its effect.
    pipes: Option<(io::PipeReader, io::PipeWriter)>,
}

impl<'a> Run<'a> {
    fn start(task: &'a Task, folder: &Path, stdin: Stdio, stdout: Stdio) -> io::Result<Self> {
        let Program { path, is_command, .. } = &task.program;
        let cannot_run = |cause| io::Error::other(format!("cannot run {}: {cause}", shown(path)));
        let mut command = Command::new(match is_command {
            true => path.clone(),
            false => os::program_with_stack(path, task.limits.stack).map_err(cannot_run)?,
        });
        // No judge sets these, and the second would hide a thread's stack overflow.
        command.env_remove("RUST_BACKTRACE").env_remove("RUST_MIN_STACK");
        command.args(&task.program.args).envs(task.env.iter().cloned());
        command.current_dir(task.program.folder.as_deref().unwrap_or(folder));
        command.stdin(stdin).stdout(stdout).stderr(File::create(&task.stderr)?);
        let process = Process::start(command, task.limits).map_err(cannot_run)?;
        Ok(Self { task, process, start: Instant::now(), peak: Sample::default(), pipes: None })
    }

    fn holding(self, stdin: io::PipeReader, stdout: io::PipeWriter) -> Self {
        Self { pipes: Some((stdin, stdout)), ..self }
    }

    /// How it went, once it has ended or been stopped. `ids` are all the processes that we started.
    fn poll(&mut self, ids: &[u32]) -> io::Result<Option<Usage>> {
        let mut stopped = None;
        if !self.process.has_ended()? {
            let now = self.process.sample(ids);
            let (cpu, memory) = (now.cpu.max(self.peak.cpu), now.memory.max(self.peak.memory));
            self.peak = Sample { cpu, memory, ..now };
            let waited = self.start.elapsed().saturating_sub(now.queued);
            stopped =
                self.passed_limit().or((waited > self.task.limits.wall()).then_some(End::Idle));
            if stopped.is_none() {
                return Ok(None);
            }
        }
        let (end, total) = self.process.finish()?;
        self.peak.cpu = self.peak.cpu.max(total.cpu);
        self.peak.memory = self.peak.memory.max(total.memory);
        if let Some((mut stdin, _)) = self.pipes.take() {
            // Its partner may still write, and must neither block nor fail for that.
            thread::spawn(move || io::copy(&mut stdin, &mut io::sink()));
        }
        let end = stopped.or(self.passed_limit()).unwrap_or(end);
        Ok(Some(Usage { end, cpu: self.peak.cpu, memory: self.peak.memory, ended_last: false }))
    }

    fn passed_limit(&self) -> Option<End> {
        let Limits { cpu, memory, output, .. } = self.task.limits;
        let written = size(&self.task.stdout).max(size(&self.task.stderr));
        [
            (self.peak.processes > MAX_PROCESSES, End::TooManyProcesses),
            (self.peak.memory > Some(memory), End::OutOfMemory),
            (written >= output, End::TooMuchOutput),
            (self.peak.cpu > cpu, End::OutOfTime),
        ]
        .into_iter()
        .find_map(|(passed, end)| passed.then_some(end))
    }
}
