//! Testing one solution from start to end, as `test`, `watch` and `submit` all do it.

mod candidate;
mod run;
mod scores;
mod standing;

pub(crate) use candidate::{Candidate, Selection};
pub(crate) use run::{Format, Grade, Grader};
pub(crate) use scores::BEST_SCORES;
pub(crate) use standing::Standing;
