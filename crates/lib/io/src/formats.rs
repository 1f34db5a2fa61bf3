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
        let Self(value, decimals) = *self;
        if decimals <= 15 && value.abs() < 1e15 {
            // Exactly: the magnitude is the mantissa over 2^shift, and a tie goes to the even side.
            let bits = value.abs().to_bits();
            let (unit, shift) = (10u64.pow(decimals as u32), (1075 - (bits >> 52)).min(120));
            let scaled = u128::from(bits & ((1 << 52) - 1) | 1 << 52) * u128::from(unit);
            let rounded = (scaled + (1 << (shift - 1)) - 1 + (scaled >> shift & 1)) >> shift;
            if let Ok(rounded) = u64::try_from(rounded) {
                out.bytes(if value < 0.0 && rounded > 0 { b"-" } else { b"" });
                out.integer(rounded / unit);
                if decimals > 0 {
                    out.fraction(unit + rounded % unit);
                }
                return;
            }
        }
        let text = format!("{:.*}", self.1, self.0);
        let is_zero = text.bytes().all(|byte| b"-0.".contains(&byte));
        out.bytes(if is_zero { text.trim_start_matches('-') } else { &text }.as_bytes());
    }
}
