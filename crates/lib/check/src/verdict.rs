//! Ending the process with a verdict.

use std::fmt::Display;

pub(crate) const WRONG: i32 = 1;
pub(crate) const MALFORMED: i32 = 2;
pub(crate) const OWN_FAULT: i32 = 3;

pub(crate) fn exit(code: i32, reason: impl Display) -> ! {
    eprintln!("{reason}");
    std::process::exit(code)
}

/// Ends with a wrong answer.
pub fn reject(reason: impl Display) -> ! {
    exit(WRONG, reason)
}

/// Ends with a wrong answer unless `condition` holds. With `format_args!` as the reason, O(1).
pub fn require(condition: bool, reason: impl Display) {
    if !condition {
        reject(reason);
    }
}

/// Ends with a fault that is not the solution's, as when it beats the stored answer.
pub fn fail(reason: impl Display) -> ! {
    exit(OWN_FAULT, reason)
}
