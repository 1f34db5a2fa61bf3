//! What macOS tells of processes, and can do for them, beyond any Unix.

pub(crate) use std::env::current_exe as own_program;
use std::ffi::{c_int, c_void};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::time::Duration;
use std::{mem, ptr};

/// The unit of `ru_maxrss`, in bytes.
pub(super) const PEAK_MEMORY_UNIT: u64 = 1;

/// The largest stack that the linker gives on Apple silicon. A limit can ask for only 64 MB.
pub(super) const LINKED_STACK: Option<u64> = Some(512 << 20);

/// What rustc needs so that a program has a judge's stack, or else the largest.
pub(crate) fn stack_flag(bytes: Option<u64>) -> Option<String> {
    let bytes = bytes.into_iter().chain(LINKED_STACK).min()?;
    Some(format!("-Clink-arg=-Wl,-stack_size,{bytes:#x}"))
}

unsafe extern "C" {
    /// Gives the nanoseconds of one tick as a fraction: 1/1 on Intel, and 125/3 on Apple silicon.
    fn mach_timebase_info(fraction: *mut [u32; 2]) -> c_int;
}

fn listed(
    list: unsafe extern "C" fn(libc::pid_t, *mut c_void, c_int) -> c_int,
    id: u32,
) -> Vec<u32> {
    let mut ids = [0u32; 256];
    // SAFETY: the call is told the size of the buffer.
    unsafe { list(id.cast_signed(), ids.as_mut_ptr().cast(), size_of_val(&ids) as c_int) };
    ids.into_iter().filter(|&id| id != 0).collect()
}

pub(super) fn children(id: u32) -> Vec<u32> {
    listed(libc::proc_listchildpids, id)
}

/// Processes whose parents have ended, and others. They go to launchd, but stay in their group.
pub(super) fn orphans(group: u32) -> Vec<u32> {
    listed(libc::proc_listpgrppids, group)
}

fn usage(id: u32) -> Option<libc::rusage_info_v4> {
    // SAFETY: all zeros is a valid `rusage_info_v4`, which is what this flavour fills in.
    unsafe {
        let mut usage: libc::rusage_info_v4 = mem::zeroed();
        let status =
            libc::proc_pid_rusage(id.cast_signed(), libc::RUSAGE_INFO_V4, (&raw mut usage).cast());
        (status == 0).then_some(usage)
    }
}

fn of_ticks(ticks: u64) -> Duration {
    let mut fraction = [1, 1];
    // SAFETY: the structure is two 32-bit numbers.
    unsafe { mach_timebase_info(&mut fraction) };
    Duration::from_nanos(ticks.saturating_mul(fraction[0].into()) / u64::from(fraction[1]))
}

/// How long its threads have waited for a core. Their runnable time includes the time that they ran.
pub(super) fn queued(id: u32) -> Duration {
    let waited = |it: libc::rusage_info_v4| {
        it.ri_runnable_time.saturating_sub(it.ri_user_time + it.ri_system_time)
    };
    of_ticks(usage(id).map_or(0, waited))
}

/// The time includes that of the children that it has waited for.
pub(super) fn cpu_and_memory(id: u32) -> Option<(Duration, u64)> {
    let it = usage(id)?;
    let ticks =
        it.ri_user_time + it.ri_system_time + it.ri_child_user_time + it.ri_child_system_time;
    // Pages that macOS has compressed are not resident, but they are in the footprint.
    let memory = it.ri_resident_size.max(it.ri_phys_footprint);
    // One that has ended, and has not been waited for, still reports the memory that it had.
    Some((of_ticks(ticks), if it.ri_proc_exit_abstime == 0 { memory } else { 0 }))
}

/// A descriptor that is readable once the process has ended.
pub(super) fn end_signal(id: libc::pid_t) -> Option<OwnedFd> {
    // SAFETY: a new queue is ours to own, and the call reads one live event and writes none.
    unsafe {
        let queue = OwnedFd::from_raw_fd(Some(libc::kqueue()).filter(|&queue| queue >= 0)?);
        let event = libc::kevent {
            ident: id as usize,
            filter: libc::EVFILT_PROC,
            flags: libc::EV_ADD,
            fflags: libc::NOTE_EXIT,
            ..mem::zeroed()
        };
        (libc::kevent(queue.as_raw_fd(), &event, 1, ptr::null_mut(), 0, ptr::null()) == 0)
            .then_some(queue)
    }
}

/// macOS has no such setting. The limit on CPU time ends a program whose supervisor was killed.
pub(super) fn die_with_parent() {}

/// Nor can a process adopt others.
pub(super) fn adopt_orphans() {}
