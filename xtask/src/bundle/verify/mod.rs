//! Asks the compiler about a bundle, and reads its answers at the authors' own lines.

mod check;
mod explain;
mod hints;
mod lines;
mod places;

pub(super) use self::check::{Checker, as_stable, probe, syntax_errors};
pub(super) use self::explain::{explain, explain_reference};
pub(super) use self::places::{AuthorsFiles, Places};
