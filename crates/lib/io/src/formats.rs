//! Wrappers that choose how a value is printed.
//!
//! ```
//! use algo_io::{Decimals, Output, Text};
//!
//! let mut printed = Vec::new();
//! Output::new(&mut printed).line((Text(b"abc"), Decimals(2.0 / 3.0, 2), Decimals(-1e-9, 1)));
//! assert_eq!(printed, b"abc 0.67 0.0\n");
//! ```

use crate::{Output, Writable};

/// Prints bytes as text rather than as numbers, in O(n).
#[doc(alias = "bytes")]
#[doc(alias = "문자열 출력")]
#[derive(Clone, Copy, Debug)]
pub struct Text<T>(pub T);

impl<T: AsRef<[u8]>> Writable for Text<T> {
    fn write(&self, out: &mut Output) {
        out.bytes(self.0.as_ref());
    }
}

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
