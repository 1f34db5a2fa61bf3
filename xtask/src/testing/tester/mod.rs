//! Testing one solution from start to end, as `test`, `watch` and `submit` all do it.

mod candidate;
mod last_result;
mod preview;
mod run;
mod scores;

pub(crate) use candidate::{Candidate, Coverage, Selection};
pub(crate) use last_result::{LastResults, inputs_digest};
pub(crate) use run::{Format, TestOutcome, Tester};
pub(crate) use scores::is_output;
