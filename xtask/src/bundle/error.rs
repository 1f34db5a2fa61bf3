//! The error that tells a program's own fault from the bundler's.

use std::fmt;

/// The program does not parse or compile. The text is the diagnosis, at the author's own lines.
#[derive(Debug)]
pub(crate) struct CompileError(pub String);

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for CompileError {}
