//! A solution in gdb or lldb, at its author's own files and lines.

mod build;
mod session;

pub(crate) use build::{by_cargo, from_bundle};
pub(crate) use session::{DebugSession, Debugger};
