//! Running a program under limits, and leaving none of its processes behind.

mod monitor;
mod os;
mod relay;
mod supervisor;
mod task;

pub(crate) use monitor::SOLUTION_MARK;
pub(crate) use os::{
    crash_cause, give_stack, hard_limits, program_with_stack, stack_flag, survive_file_size_limit,
};
pub(crate) use supervisor::{Runner, SUPERVISE_FLAG, supervise};
pub(crate) use task::{End, Limits, MAX_PROCESSES, Program, Task, Usage};
