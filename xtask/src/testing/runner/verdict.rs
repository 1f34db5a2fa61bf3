//! The verdicts, and which one a run that did not end well gets.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::process::{End, Limits, MAX_PROCESSES, crash_cause};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    Accepted,
    /// It ended within the limits, and nothing could check its output.
    Ran,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub(crate) fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Ran)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::Ran => "RAN",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        })
    }
}

/// What Rust's runtime says before it aborts.
pub(super) const ALLOCATION_FAILED: &str = "memory allocation of ";
pub(crate) const STACK_OVERFLOWED: &str = "has overflowed its stack";

/// Another thread's stack has the size that the program gave it.
pub(super) fn overflowed_main_stack(stderr: &str) -> bool {
    stderr.lines().any(|line| line.starts_with("thread 'main'") && line.ends_with(STACK_OVERFLOWED))
}

/// The verdict on a run and its reason, unless it ended well. `stderr` is the end of what it said.
pub(super) fn failure(end: End, limits: &Limits, stderr: &str) -> Option<(Verdict, String)> {
    let megabytes = limits.memory >> 20;
    Some(match end {
        End::Exited(0) => return None,
        End::OutOfTime => {
            (Verdict::TimeLimit, format!("passed the time limit of {} ms", limits.cpu.as_millis()))
        }
        End::Idle => (
            Verdict::TimeLimit,
            format!(
                "was still waiting after {} ms: for input, a flush or a sleep",
                limits.wall().as_millis()
            ),
        ),
        End::TooMuchOutput => {
            (Verdict::OutputLimit, "printed far more than an answer takes".to_owned())
        }
        End::TooManyProcesses => {
            (Verdict::RuntimeError, format!("started more than {MAX_PROCESSES} processes"))
        }
        End::OutOfMemory => (
            Verdict::MemoryLimit,
            format!("passed the memory limit of {megabytes} MB, which counts the stack"),
        ),
        _ if stderr.lines().any(|line| line.starts_with(ALLOCATION_FAILED)) => {
            (Verdict::MemoryLimit, "asked for more memory than there is".to_owned())
        }
        _ if stderr.contains(STACK_OVERFLOWED) => {
            (Verdict::RuntimeError, "overflowed its stack".to_owned())
        }
        End::Exited(101) if stderr.contains("panicked at") => {
            (Verdict::RuntimeError, "panicked".to_owned())
        }
        End::Exited(code) => (Verdict::RuntimeError, format!("exited with code {code}")),
        End::Crashed(code) => (Verdict::RuntimeError, crash_cause(code)),
    })
}
