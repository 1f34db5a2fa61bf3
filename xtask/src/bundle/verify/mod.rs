//! Asks the compiler about a bundle, and reads its answers at the authors' own lines.

mod check;
mod explain;
mod globals;
mod hints;
mod places;
mod program;

pub(super) use self::check::{Checker, Probe, syntax_errors};
pub(super) use self::explain::explain;
pub(super) use self::hints::is_in_library;
pub(super) use self::places::Places;
pub(super) use self::program::{Compiled, Effect};
