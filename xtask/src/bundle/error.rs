//! The errors that tell a program's own fault from the bundler's.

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

/// The program compiles, but cannot be carried into one file. The text has the cause and a way out.
#[derive(Debug)]
pub(super) struct Refused(pub String);

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refused {}
