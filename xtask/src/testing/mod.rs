//! From a solution to its verdicts: building it, running it on cases, and reporting.

pub(crate) mod builder;
pub(crate) mod debugger;
pub(crate) mod growth;
mod helper_batches;
mod one_process;
pub(crate) mod report;
pub(crate) mod runner;
pub(crate) mod stacks;
pub(crate) mod stress;
pub(crate) mod suite;
pub(crate) mod test_set;
pub(crate) mod tester;
