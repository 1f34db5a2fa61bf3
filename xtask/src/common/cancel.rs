//! Giving up work that a newer save has made useless.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;

/// How long cancelled work may go on.
pub(crate) const REACTION: Duration = Duration::from_millis(10);

/// While it is set, all that waits for a compiler or a solution stops that, and fails.
pub(crate) static ALL_WORK: Cancel = Cancel(AtomicBool::new(false));

/// A flag that one thread sets, and that others look at while they wait.
#[derive(Default)]
pub(crate) struct Cancel(AtomicBool);

/// The error of work that was given up.
#[derive(Debug)]
pub(crate) struct Cancelled;

impl Cancel {
    pub(crate) fn set(&self, is_cancelled: bool) {
        self.0.store(is_cancelled, Relaxed);
    }

    /// Fails if this work is cancelled, or all work is.
    pub(crate) fn check(&self) -> Result<()> {
        if self.0.load(Relaxed) || ALL_WORK.0.load(Relaxed) {
            Err(Cancelled.into())
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the work was cancelled")
    }
}

impl std::error::Error for Cancelled {}
