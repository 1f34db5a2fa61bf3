//! Processes on Linux and macOS: each in a group of its own, with the kernel's limits as a backstop.

use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{io, mem, ptr, thread};

use super::sample::{children, sample};
use super::task::{End, Limits, Sample};

/// Whether this process is a supervisor, all of whose children came from a task.
static ADOPTING: AtomicBool = AtomicBool::new(false);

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

pub(super) struct Process {
    id: libc::pid_t,
    /// Readable once it has ended, where the system has such a thing.
    handle: Option<OwnedFd>,
    finished: bool,
}

impl Process {
    pub(super) fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        give_stack(&mut command, limits.stack);
        let confine = move || {
            set_limit!(libc::RLIMIT_CPU, limits.cpu.as_secs() + 2);
            set_limit!(libc::RLIMIT_FSIZE, limits.output);
            set_limit!(libc::RLIMIT_CORE, 0u64);
            // SAFETY: neither call takes a pointer.
            unsafe {
                libc::signal(libc::SIGXFSZ, libc::SIG_DFL);
                #[cfg(target_os = "linux")]
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            }
            Ok(())
        };
        // SAFETY: `confine` only makes system calls, which is allowed between fork and exec.
        let id = unsafe { command.process_group(0).pre_exec(confine) }.spawn()?.id().cast_signed();
        Ok(Self { id, handle: handle(id), finished: false })
    }

    pub(super) fn id(&self) -> u32 {
        self.id.cast_unsigned()
    }

    /// Leaves it unreaped, so that its id cannot pass to another process before `finish`.
    pub(super) fn has_ended(&mut self) -> io::Result<bool> {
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

    /// Orphans count against the first of `started`, which is the solution.
    pub(super) fn sample(&self, started: &[u32]) -> Sample {
        let mut roots = vec![self.id()];
        if ADOPTING.load(Relaxed) && started[0] == self.id() {
            let ours = children(std::process::id());
            roots.extend(ours.into_iter().filter(|id| !started.contains(id)));
        }
        sample(roots)
    }

    /// Kills it and its group, and returns how it ended and what it used in all.
    pub(super) fn finish(&mut self) -> io::Result<(End, Sample)> {
        self.finished = true;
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
            Some(signal) => End::Signalled(signal),
            None => End::Exited(status.code().unwrap_or(-1)),
        };
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        let (cpu, memory) = (time(usage.ru_utime) + time(usage.ru_stime), usage.ru_maxrss as u64);
        Ok((end, Sample { cpu, memory: memory * unit, ..Sample::default() }))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.finished {
            let _ = self.finish();
        }
    }
}

/// Kills an unreaped child of ours, and the group that it leads, if any.
fn kill(child: libc::pid_t) {
    // SAFETY: no pointers, and an unreaped child's id belongs to no other process or group.
    unsafe {
        libc::kill(-child, libc::SIGKILL);
        libc::kill(child, libc::SIGKILL);
    }
}

#[cfg(target_os = "linux")]
fn handle(id: libc::pid_t) -> Option<OwnedFd> {
    use std::os::fd::FromRawFd;
    // SAFETY: no pointers; on success the descriptor is new, and so ours to own.
    unsafe {
        let descriptor = libc::syscall(libc::SYS_pidfd_open, id, 0);
        (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor as i32))
    }
}

#[cfg(not(target_os = "linux"))]
fn handle(_id: libc::pid_t) -> Option<OwnedFd> {
    None
}

/// Waits until one of `processes` may have ended, for `longest` at most.
pub(super) fn pause<'a>(processes: impl Iterator<Item = &'a Process>, longest: Duration) {
    let watch = |process: &Process| {
        let fd = process.handle.as_ref()?.as_raw_fd();
        Some(libc::pollfd { fd, events: libc::POLLIN, revents: 0 })
    };
    let Some(mut handles) = processes.map(watch).collect::<Option<Vec<_>>>() else {
        return thread::sleep(longest / 10);
    };
    // SAFETY: the pointer and the length are those of one live vector.
    unsafe { libc::poll(handles.as_mut_ptr(), handles.len() as _, longest.as_millis() as i32) };
}

/// Makes this process the parent of whatever its descendants leave behind.
pub(super) fn adopt_orphans() {
    ADOPTING.store(true, Relaxed);
    // SAFETY: neither call takes a pointer.
    unsafe {
        // Started with this signal ignored, we would never learn how a child ended.
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

/// Kills every adopted process, those that left their group too.
pub(super) fn kill_orphans() {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(5) {
        // SAFETY: a null pointer asks for no status.
        match unsafe { libc::waitpid(-1, ptr::null_mut(), libc::WNOHANG) } {
            ..0 => return,
            0 => {
                children(std::process::id()).into_iter().for_each(|id| kill(id.cast_signed()));
                thread::sleep(Duration::from_micros(200));
            }
            _ => {}
        }
    }
}

/// Keeps the terminal's Ctrl-C from reaching `command`.
pub(super) fn shield_from_interrupts(command: &mut Command) {
    command.process_group(0);
}

/// A command for a program that we compiled, whose main thread may use `bytes` of stack.
pub(crate) fn with_stack(program: &Path, bytes: u64) -> io::Result<Command> {
    let mut command = Command::new(program);
    give_stack(&mut command, bytes);
    Ok(command)
}

fn give_stack(command: &mut Command, bytes: u64) {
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
    Limits { stack, memory: address_space.min(data), output, ..Limits::NONE }
}

/// Makes a write past the user's file size limit an error to report, not the end of this process.
pub(crate) fn survive_file_size_limit() {
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}
