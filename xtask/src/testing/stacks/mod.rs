//! A solution's call stacks, on Linux: where its time goes, and which function recursed.

mod overflow;
mod profile;
mod recorder;
#[cfg(target_os = "linux")]
mod symbols;

pub(crate) use overflow::may_have_recursed;
pub(crate) use recorder::{IS_SUPPORTED, Rerun};
