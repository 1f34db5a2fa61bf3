//! Runs a program on a case under limits, and gives a verdict.
//!
//! It knows nothing of Cargo, of bundles or of problem folders.

mod attempt;
mod compare;
mod helper;
mod machine;
mod near_miss;
pub(crate) mod process;
mod protocol;
mod referee;
mod ruling;
mod trial;
mod verdict;

pub(crate) use compare::lines_match;
pub(crate) use helper::{Helper, HelperFault, Order};
pub(crate) use referee::Referee;
pub(crate) use trial::Trial;
pub(crate) use verdict::{STACK_OVERFLOWED, Verdict};
