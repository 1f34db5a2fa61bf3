//! Processes on Windows: time is taken by the clock, and memory is neither measured nor limited.

use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::task::{End, Limits, Sample};

pub(super) struct Process {
    child: Child,
    start: Instant,
}

impl Process {
    pub(super) fn start(mut command: Command, _limits: Limits) -> io::Result<Self> {
        Ok(Self { child: command.spawn()?, start: Instant::now() })
    }

    pub(super) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(super) fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub(super) fn sample(&self, _started: &[u32]) -> Sample {
        Sample { cpu: self.start.elapsed(), ..Sample::default() }
    }

    pub(super) fn finish(&mut self) -> io::Result<(End, Sample)> {
        let total = self.sample(&[]);
        self.child.kill()?;
        Ok((End::Exited(self.child.wait()?.code().unwrap_or(-1)), total))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

pub(super) fn pause<'a>(_processes: impl Iterator<Item = &'a Process>, longest: Duration) {
    thread::sleep(longest / 5);
}

/// Windows has no way to adopt processes, short of job objects.
pub(super) fn adopt_orphans() {}

pub(super) fn kill_orphans() {}

/// Ctrl-C reaches every process of the console, the solution among them, and so leaves none.
pub(super) fn shield_from_interrupts(_command: &mut Command) {}

/// On Windows the size of the stack is set when linking.
pub(crate) fn with_stack(program: &std::path::Path, _bytes: u64) -> io::Result<Command> {
    Ok(Command::new(program))
}

/// Windows reports a failed write as an error already.
pub(crate) fn survive_file_size_limit() {}

pub(crate) fn hard_limits() -> Limits {
    Limits::NONE
}
