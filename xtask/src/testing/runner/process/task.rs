//! What is to be run, and how it went.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::common::cache::CachedProgram;
use crate::common::system::find_program;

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
    pub(super) const NONE: Self =
        Self { cpu: Duration::MAX, memory: u64::MAX, stack: u64::MAX, output: u64::MAX };

    /// How long a program may take by the clock, which is what stops one that waits for ever.
    pub(crate) fn wall(&self) -> Duration {
        2 * self.cpu + Duration::from_secs(1)
    }
}

/// Something to run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Program {
    pub path: PathBuf,
    pub args: Vec<String>,
    /// Where it runs, if not in the runner's scratch folder.
    pub folder: Option<PathBuf>,
    /// Whether it is a user's command, and no program that we compiled.
    pub is_command: bool,
    /// What keeps its file there.
    #[serde(skip)]
    pub _cached: Option<CachedProgram>,
}

impl Program {
    pub(crate) fn at(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            args: Vec::new(),
            folder: None,
            is_command: false,
            _cached: None,
        }
    }

    pub(crate) fn cached(program: CachedProgram) -> Self {
        Self { _cached: Some(program.clone()), ..Self::at(&program) }
    }

    /// A user's command, which runs in `folder`. Its first word is a file there, or on the `PATH`.
    pub(crate) fn command(words: &[String], folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        let (name, local) = (Path::new(&words[0]), folder.join(&words[0]));
        let path = if name.components().count() > 1 || local.is_file() {
            local
        } else {
            find_program(&words[0])
        };
        Self {
            path,
            args: words[1..].to_vec(),
            folder: Some(folder),
            is_command: true,
            _cached: None,
        }
    }
}

/// One run of a program. Its streams are files, so the judge holds none of them in memory.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Task {
    pub program: Program,
    pub env: Vec<(String, String)>,
    pub stdin: Option<PathBuf>,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    /// Where to write down what it and its partner say to each other.
    pub dialogue: Option<PathBuf>,
    pub limits: Limits,
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum End {
    Exited(i32),
    /// With the signal, or the exception's code.
    Crashed(i32),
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
    /// The peak resident size in bytes, if it could be measured.
    pub memory: Option<u64>,
    /// Whether the program that it talked to had already ended.
    pub ended_last: bool,
}

/// What a program and its descendants use at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sample {
    pub cpu: Duration,
    pub memory: Option<u64>,
    pub processes: usize,
    /// Time spent waiting for a core, which is the machine's doing and not the program's.
    pub queued: Duration,
}
