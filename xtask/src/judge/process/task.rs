//! What is to be run, and how it went.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A program that starts more processes than this is stopped.
pub(crate) const MAX_PROCESSES: usize = 64;

/// What one run may use. Sizes are in bytes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub cpu: Duration,
    pub memory: u64,
    pub stack: u64,
    /// The size of any file that it writes, standard output and error among them.
    pub output: u64,
}

impl Limits {
    /// How long a program may take by the clock, which is what stops one that waits for ever.
    pub(crate) fn wall(&self) -> Duration {
        2 * self.cpu + Duration::from_secs(1)
    }
}

/// One run of a program. Its streams are files, so the judge holds none of them in memory.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Task {
    pub program: PathBuf,
    pub args: Vec<PathBuf>,
    pub env: Vec<(String, String)>,
    pub stdin: Option<PathBuf>,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    pub limits: Limits,
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum End {
    Exited(i32),
    Signalled(i32),
    OutOfTime,
    /// It reached the limit on the clock without using up its CPU time.
    Idle,
    OutOfMemory,
    TooMuchOutput,
    TooManyProcesses,
}

/// How a run went.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub end: End,
    pub cpu: Duration,
    /// The peak resident size, in bytes.
    pub memory: u64,
    /// Whether the program that it talked to had already ended.
    pub ended_last: bool,
}

/// What a program and its descendants use at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sample {
    pub cpu: Duration,
    pub memory: u64,
    pub processes: usize,
    /// Time spent waiting for a core, which is the machine's doing and not the program's.
    pub queued: Duration,
}
