//! Running a program under limits, and leaving none of its processes behind.

mod monitor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod os;
mod relay;
#[cfg(unix)]
mod sample;
mod supervisor;
mod task;

pub(crate) use monitor::SOLUTION_MARK;
pub(crate) use os::{hard_limits, survive_file_size_limit, with_stack};
pub(crate) use supervisor::{Runner, SUPERVISE_FLAG, supervise};

pub(crate) use task::{End, Limits, MAX_PROCESSES, Program, Task, Usage};
