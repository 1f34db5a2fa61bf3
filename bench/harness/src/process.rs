//! Running a program, and what it used.

use std::ffi::OsStr;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::files;

/// What a program used, with the processes that it waited for.
#[derive(Clone, Copy)]
pub struct Usage {
    /// Seconds by the clock.
    pub wall: f64,
    /// Seconds of user and system time.
    pub cpu: f64,
    /// The peak of the largest process, in bytes. A child's peak starts from ours, so the harness
    /// never holds a large file in memory.
    pub memory: f64,
}

/// A command as a shell would start it: without what `cargo run` has set for the harness, and with
/// no target folder shared with the checkout.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for name in ["LD_LIBRARY_PATH", "CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"] {
        command.env_remove(name);
    }
    command.stdin(Stdio::null()).stdout(Stdio::null());
    command
}

/// Runs a command to its end. If it fails, the error holds what it said.
pub fn measure(command: &mut Command) -> Result<Usage> {
    let start = Instant::now();
    let spawned = command.stderr(Stdio::piped()).spawn();
    let mut child = spawned.with_context(|| format!("cannot run {}", shown(command)))?;
    let mut said = Vec::new();
    child.stderr.take().context("no standard error")?.read_to_end(&mut said)?;
    let (status, usage) = wait(child, start)?;
    let said = String::from_utf8_lossy(&said);
    ensure!(status.success(), "{} failed ({status})\n{}", shown(command), said.trim_end());
    Ok(usage)
}

/// Runs a program from one file into another.
pub fn filter(program: &Path, input: &Path, output: &Path) -> Result<Usage> {
    let mut command = command(program);
    lift_stack_limit(&mut command);
    measure(command.stdin(files::open(input)?).stdout(files::create(output)?))
}

/// A solution may recurse as deep as its memory allows.
#[cfg(unix)]
fn lift_stack_limit(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    let lift = || {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the pointers are to a live local.
        unsafe {
            libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
            limit.rlim_cur = limit.rlim_max.min(4 << 30);
            libc::setrlimit(libc::RLIMIT_STACK, &limit);
        }
        Ok(())
    };
    // SAFETY: `lift` makes two system calls, and neither allocates nor locks.
    unsafe { command.pre_exec(lift) };
}

#[cfg(not(unix))]
fn lift_stack_limit(_: &mut Command) {}

/// What a command prints.
pub fn output(command: &mut Command) -> Result<String> {
    let ran = command.stdout(Stdio::piped()).stderr(Stdio::piped()).output();
    let ran = ran.with_context(|| format!("cannot run {}", shown(command)))?;
    let [printed, said] = [&ran.stdout, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    ensure!(ran.status.success(), "{} failed ({})\n{printed}{said}", shown(command), ran.status);
    Ok(printed.into_owned())
}

/// The two numbers that a command prints: our figure, then the peer's.
pub fn two_figures(command: &mut Command) -> Result<(f64, f64)> {
    let printed = output(command)?;
    let mut numbers = printed.split_whitespace().map_while(|word| word.parse().ok());
    let figures = numbers.next().zip(numbers.next());
    figures.with_context(|| format!("{} printed {printed:?}, not two numbers", shown(command)))
}

fn shown(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    format!("`{}`", words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" "))
}

#[cfg(unix)]
fn wait(child: Child, start: Instant) -> io::Result<(ExitStatus, Usage)> {
    use std::os::unix::process::ExitStatusExt;

    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let (mut status, mut used) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are to live locals, and nothing else waits for this child.
    if unsafe { libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut used) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    let memory_unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    let usage = Usage {
        wall: start.elapsed().as_secs_f64(),
        cpu: seconds(used.ru_utime) + seconds(used.ru_stime),
        memory: used.ru_maxrss as f64 * memory_unit,
    };
    Ok((ExitStatus::from_raw(status), usage))
}

#[cfg(not(unix))]
fn wait(_: Child, _: Instant) -> io::Result<(ExitStatus, Usage)> {
    Err(io::Error::other("the benchmarks need Linux or macOS"))
}
