//! Processes on Linux and macOS: each in a group of its own, with the kernel's limits as a backstop.

use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{io, mem, ptr, thread};

use super::kernel;
pub(crate) use super::kernel::{own_program, stack_flag};
use crate::testing::runner::process::task::{End, Limits, MAX_PROCESSES, Sample};

/// Whether this process is a supervisor, all of whose children came from a task.
static IS_SUPERVISOR: AtomicBool = AtomicBool::new(false);

/// Lowers or raises a soft limit of this process, as far as its hard limit allows.
macro_rules! set_limit {
    ($resource:expr, $value:expr) => {{
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        let value = libc::rlim_t::try_from($value).unwrap_or(libc::RLIM_INFINITY);
        // SAFETY: both calls get a pointer to a live `rlimit`.
        unsafe {
            if libc::getrlimit($resource, &mut limit) == 0 {
                limit.rlim_cur = value.min(limit.rlim_max);
                libc::setrlimit($resource, &limit);
            }
        }
    }};
}

pub(crate) struct Process {
    id: libc::pid_t,
    end_signal: Option<OwnedFd>,
    finished: bool,
}

impl Process {
    pub(crate) fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        give_stack(&mut command, limits.stack);
        let confine = move || {
            set_limit!(libc::RLIMIT_CPU, limits.cpu.as_secs() + 2);
            set_limit!(libc::RLIMIT_FSIZE, limits.output);
            set_limit!(libc::RLIMIT_CORE, 0u64);
            // SAFETY: the call takes no pointer.
            unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_DFL) };
            kernel::die_with_parent();
            Ok(())
        };
        // SAFETY: `confine` only makes system calls, which is allowed between fork and exec.
        let id = unsafe { command.process_group(0).pre_exec(confine) }.spawn()?.id().cast_signed();
        Ok(Self { id, end_signal: kernel::end_signal(id), finished: false })
    }

    pub(crate) fn id(&self) -> u32 {
        self.id.cast_unsigned()
    }

    /// Leaves it unreaped, so that its id cannot pass to another process before `finish`.
    pub(crate) fn has_ended(&mut self) -> io::Result<bool> {
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: all zeros is a valid `siginfo_t`, which `waitid` fills in.
        unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            match libc::waitid(libc::P_PID, self.id() as libc::id_t, &mut info, options) {
                0 => Ok(info.si_pid() != 0),
                _ => Err(io::Error::last_os_error()),
            }
        }
    }

    /// Itself and its descendants. Orphans count against the first of `started`, the solution.
    fn family(&self, started: &[u32]) -> Vec<u32> {
        let mut family = vec![self.id()];
        if IS_SUPERVISOR.load(Relaxed) && started[0] == self.id() {
            family
                .extend(kernel::orphans(self.id()).into_iter().filter(|id| !started.contains(id)));
        }
        for index in 0..=MAX_PROCESSES {
            let Some(&id) = family.get(index) else { break };
            let mut children = kernel::children(id);
            children.retain(|child| !family.contains(child));
            family.extend(children);
        }
        family
    }

    pub(crate) fn sample(&mut self, started: &[u32]) -> Sample {
        let family = self.family(started);
        let mut total = Sample {
            processes: family.len(),
            queued: kernel::queued(self.id()),
            ..Sample::default()
        };
        for (cpu, memory) in family.into_iter().filter_map(kernel::cpu_and_memory) {
            total.cpu += cpu;
            total.memory = Some(total.memory.unwrap_or(0) + memory);
        }
        total
    }

    /// Kills it and its group, and returns how it ended and what it used in all.
    pub(crate) fn finish(&mut self) -> io::Result<(End, Sample)> {
        self.finished = true;
        // A child may have a group of its own.
        let children = if self.has_ended()? { Vec::new() } else { kernel::children(self.id()) };
        children.into_iter().for_each(|child| kill(child.cast_signed()));
        kill(self.id);
        let mut status = 0;
        // SAFETY: all zeros is a valid `rusage`, and both pointers are to live values.
        let usage = unsafe {
            let mut usage: libc::rusage = mem::zeroed();
            if libc::wait4(self.id, &mut status, 0, &mut usage) < 0 {
                return Err(io::Error::last_os_error());
            }
            usage
        };
        let status = ExitStatus::from_raw(status);
        let end = match status.signal() {
            Some(libc::SIGXCPU) => End::OutOfTime,
            Some(libc::SIGXFSZ) => End::TooMuchOutput,
            Some(signal) => End::Crashed(signal),
            None => End::Exited(status.code().unwrap_or(-1)),
        };
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let cpu = time(usage.ru_utime) + time(usage.ru_stime);
        let memory = Some(usage.ru_maxrss as u64 * kernel::PEAK_MEMORY_UNIT);
        Ok((end, Sample { cpu, memory, ..Sample::default() }))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.finished {
            let _ = self.finish();
        }
    }
}

/// Kills a process that was just seen unreaped, and the group that it leads, if any.
fn kill(child: libc::pid_t) {
    // SAFETY: no pointers, and an unreaped process's id belongs to no other process or group.
    unsafe {
        libc::kill(-child, libc::SIGKILL);
        libc::kill(child, libc::SIGKILL);
    }
}

/// Waits until one of `processes` may have ended, for `longest` at most.
pub(crate) fn pause<'a>(processes: impl Iterator<Item = &'a Process>, longest: Duration) {
    let watch = |process: &Process| {
        let fd = process.end_signal.as_ref()?.as_raw_fd();
        Some(libc::pollfd { fd, events: libc::POLLIN, revents: 0 })
    };
    let Some(mut handles) = processes.map(watch).collect::<Option<Vec<_>>>() else {
        return thread::sleep(longest / 10);
    };
    // SAFETY: the pointer and the length are those of one live vector.
    unsafe { libc::poll(handles.as_mut_ptr(), handles.len() as _, longest.as_millis() as i32) };
}

/// Readies this process to start programs, and to clear up after them.
pub(crate) fn become_supervisor() {
    IS_SUPERVISOR.store(true, Relaxed);
    // Started with this signal ignored, we would never learn how a child ended.
    // SAFETY: the call takes no pointer.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    kernel::adopt_orphans();
}

/// Kills every adopted process, those that left their group too.
pub(crate) fn kill_orphans() {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(5) {
        // SAFETY: a null pointer asks for no status.
        match unsafe { libc::waitpid(-1, ptr::null_mut(), libc::WNOHANG) } {
            ..0 => return,
            0 => {
                kernel::children(std::process::id())
                    .into_iter()
                    .for_each(|id| kill(id.cast_signed()));
                thread::sleep(Duration::from_micros(200));
            }
            _ => {}
        }
    }
}

/// How a run that ended as [`End::Crashed`] is described.
pub(crate) fn crash_cause(signal: i32) -> String {
    let name = match signal {
        libc::SIGILL | libc::SIGTRAP => " (illegal instruction)",
        libc::SIGABRT => " (abort)",
        libc::SIGFPE => " (arithmetic error)",
        libc::SIGSEGV => " (segmentation fault)",
        libc::SIGBUS => " (bus error)",
        _ => "",
    };
    format!("was killed by signal {signal}{name}")
}

/// The file to run so that a program that we compiled may have `bytes` of stack. [`give_stack`]
/// does the rest.
pub(crate) fn program_with_stack(program: &Path, _bytes: u64) -> io::Result<PathBuf> {
    Ok(program.to_owned())
}

/// Lets the main thread of `command` use `bytes` of stack.
pub(crate) fn give_stack(command: &mut Command, bytes: u64) {
    let raise = move || {
        set_limit!(libc::RLIMIT_STACK, bytes);
        Ok(())
    };
    // SAFETY: `raise` only makes system calls, which is allowed between fork and exec.
    unsafe { command.pre_exec(raise) };
}

/// The most that this process can allow a program.
pub(crate) fn hard_limits() -> Limits {
    let [stack, address_space, data, output] =
        [libc::RLIMIT_STACK, libc::RLIMIT_AS, libc::RLIMIT_DATA, libc::RLIMIT_FSIZE].map(
            |resource| {
                let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: libc::RLIM_INFINITY };
                // SAFETY: the pointer is to a live `rlimit`.
                unsafe { libc::getrlimit(resource, &mut limit) };
                limit.rlim_max as _
            },
        );
    let stack = kernel::LINKED_STACK.unwrap_or(stack);
    Limits { stack, memory: address_space.min(data), output, ..Limits::NONE }
}

/// Makes a write past the user's file size limit an error to report, not the end of this process.
pub(crate) fn survive_file_size_limit() {
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}
