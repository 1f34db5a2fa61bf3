//! Runs a program on a case under limits, and gives a verdict.
//!
//! It knows nothing of Cargo, of bundles or of problem folders.

mod compare;
mod helper;
mod near_miss;
pub(crate) mod process;
mod ruling;
mod trial;
mod verdict;

pub(crate) use compare::lines_match;
pub(crate) use helper::{Helper, HelperFault, Order};
pub(crate) use trial::{Referee, Trial};
pub(crate) use verdict::Verdict;
