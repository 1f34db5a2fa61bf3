//! What running processes use, as Linux and macOS tell it.

use std::fs;
use std::time::Duration;

use super::task::{MAX_PROCESSES, Sample};

/// The children of all the threads of a process. Only Linux lists them.
pub(super) fn children(id: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    lists.collect::<String>().split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

/// The sum over `processes` and their descendants.
pub(super) fn sample(mut processes: Vec<u32>) -> Sample {
    let mut total = Sample { queued: queued(processes[0]), ..Sample::default() };
    while let Some(id) = processes.pop().filter(|_| total.processes <= MAX_PROCESSES) {
        let (cpu, memory) = cpu_and_memory(id).unwrap_or_default();
        total.cpu += cpu;
        total.memory += memory;
        total.processes += 1;
        processes.extend(children(id));
    }
    total
}

/// The longest that a thread of the process has waited for a core.
fn queued(id: u32) -> Duration {
    let of_thread = |thread: fs::DirEntry| {
        let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        figures.split(' ').nth(1)?.parse().ok()
    };
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    Duration::from_nanos(threads.filter_map(of_thread).max().unwrap_or(0))
}

#[cfg(not(target_os = "macos"))]
fn cpu_and_memory(id: u32) -> Option<(Duration, u64)> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    // The name, in brackets, may hold anything; proc(5) numbers the field after it 3.
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    // SAFETY: `sysconf` takes no pointer.
    let [ticks_a_second, page] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);
    let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
    Some((Duration::from_millis(ticks * 1000 / ticks_a_second), field(24)? * page))
}

/// macOS counts CPU time in a unit that differs between processors, so that is left to the
/// kernel's limit and to the total at the end.
#[cfg(target_os = "macos")]
fn cpu_and_memory(id: u32) -> Option<(Duration, u64)> {
    let size = size_of::<libc::proc_taskinfo>() as i32;
    // SAFETY: all zeros is a valid `proc_taskinfo`, and the call is told its size.
    unsafe {
        let mut info: libc::proc_taskinfo = std::mem::zeroed();
        let buffer = (&raw mut info).cast();
        let written = libc::proc_pidinfo(id.cast_signed(), libc::PROC_PIDTASKINFO, 0, buffer, size);
        (written == size).then_some((Duration::ZERO, info.pti_resident_size))
    }
}
