//! Floats with a chosen number of decimals.
//!
//! ```
//! use algo_io::{Decimals, Output};
//!
//! let mut printed = Vec::new();
//! Output::new(&mut printed).line((b"abc", Decimals(2.0 / 3.0, 2), Decimals(-1e-9, 1)));
//! assert_eq!(printed, b"abc 0.67 0.0\n");
//! ```

use crate::{Output, Writable};

/// Prints a float rounded to a number of decimals, never as `-0.0`, in O(its text).
#[doc(alias = "precision")]
#[doc(alias = "setprecision")]
#[doc(alias = "소수점")]
#[derive(Clone, Copy, Debug)]
pub struct Decimals(pub f64, pub usize);

impl Writable for Decimals {
    fn write(&self, out: &mut Output) {
        let text = format!("{:.*}", self.1, self.0);
        let is_zero = text.bytes().all(|byte| b"-0.".contains(&byte));
        out.bytes(if is_zero { text.trim_start_matches('-') } else { &text }.as_bytes());
    }
}
