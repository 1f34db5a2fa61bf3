//! What Linux tells of processes, and can do for them, beyond any Unix.

use std::os::fd::{FromRawFd, OwnedFd};
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

/// The unit of `ru_maxrss`, in bytes.
pub(super) const PEAK_MEMORY_UNIT: u64 = 1024;

/// A program's stack is as large as its limit says, whatever it was linked with.
pub(super) const LINKED_STACK: Option<u64> = None;

pub(crate) fn stack_flag(_bytes: Option<u64>) -> Option<String> {
    None
}

/// This link still works after Cargo has replaced the file.
pub(crate) fn own_program() -> io::Result<PathBuf> {
    let link = PathBuf::from("/proc/self/exe");
    if link.exists() { Ok(link) } else { std::env::current_exe() }
}

fn of_each_thread(id: u32, file: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| fs::read_to_string(thread.path().join(file)).ok())
}

pub(super) fn children(id: u32) -> Vec<u32> {
    let lists: String = of_each_thread(id, "children").collect();
    lists.split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

/// Processes whose parents have ended, and others. They have become this one's children.
pub(super) fn orphans(_group: u32) -> Vec<u32> {
    children(std::process::id())
}

/// The longest that a thread of the process has waited for a core.
pub(super) fn queued(id: u32) -> Duration {
    let waits = of_each_thread(id, "schedstat").filter_map(|it| it.split(' ').nth(1)?.parse().ok());
    Duration::from_nanos(waits.max().unwrap_or(0))
}

/// The time includes that of the children that it has waited for.
pub(super) fn cpu_and_memory(id: u32) -> Option<(Duration, u64)> {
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

/// A descriptor that is readable once the process has ended.
pub(super) fn end_signal(id: libc::pid_t) -> Option<OwnedFd> {
    // SAFETY: no pointers; on success the descriptor is new, and so ours to own.
    unsafe {
        let descriptor = libc::syscall(libc::SYS_pidfd_open, id, 0);
        (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor as i32))
    }
}

pub(super) fn die_with_parent() {
    // SAFETY: the call takes no pointer.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) };
}

/// Makes this process the parent of whatever its descendants leave behind.
pub(super) fn adopt_orphans() {
    // SAFETY: the call takes no pointer.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}
