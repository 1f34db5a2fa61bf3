//! How one program did on one case.

use std::path::PathBuf;

use super::process::Usage;
use super::ruling::Ruling;
use super::verdict::Verdict;

/// The runner's next trial replaces the files.
#[derive(Debug)]
pub(crate) struct Trial {
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why it was not accepted, and its score.
    pub ruling: Ruling,
    pub input: PathBuf,
    pub output: PathBuf,
    pub answer: Option<PathBuf>,
    /// What it and the interactor said to each other.
    pub dialogue: Option<PathBuf>,
    /// The end of its standard error, and the file with all of it.
    pub stderr: String,
    pub stderr_file: PathBuf,
    /// The start of what it printed, where that is not its answer.
    pub printed: String,
}
