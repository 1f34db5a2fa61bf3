//! Runs procedural macros, with nothing but the stable `proc_macro` library.
//!
//! A copy of the macro's crate is compiled in which each macro hands its output to a recorder. The
//! compiler then calls it on a small file, and the recorder writes the tokens down.

mod declarations;
mod host;
mod wire;

pub(super) use self::declarations::{ProcMacro, list};
pub(super) use self::host::Host;
pub(super) use self::wire::Invocation;
