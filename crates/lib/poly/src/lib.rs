//! Polynomials, power series and linear recurrences over modular integers.
//!
//! A polynomial is a slice of coefficients from the constant term up; the empty slice is zero, and
//! zeros at the end are neither needed nor removed. Products are `algo_convolution::convolve`, so
//! any modulus works. Where a function has to divide, the modulus should be prime: it panics on a
//! number that has no inverse.
//!
//! ```
//! // 1 + 2x² at x = 10:
//! assert_eq!(algo_poly::evaluate(&[1, 0, 2], 10), 201);
//! ```

#![warn(missing_docs)]

mod basics;
mod multipoint;
mod recurrence;
mod series;

pub use basics::{derivative, evaluate, integral};
pub use multipoint::{evaluate_many, interpolate};
pub use recurrence::{find_recurrence, recurrence_term};
pub use series::{exp_series, inverse_series, log_series};
