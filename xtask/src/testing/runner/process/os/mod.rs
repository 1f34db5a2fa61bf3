//! All that differs between systems in running a program. Each has these items.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;
#[cfg(unix)]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod kernel;

pub(super) use family::{Process, become_supervisor, kill_orphans, own_program, pause};
pub(crate) use family::{
    crash_cause, give_stack, hard_limits, program_with_stack, stack_flag, survive_file_size_limit,
};
