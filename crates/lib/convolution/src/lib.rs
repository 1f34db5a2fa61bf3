//! Convolutions: of residues, of integers, and over bit masks.
//!
//! ```
//! // Two dice make a 7 in six ways.
//! let die = [0, 1, 1, 1, 1, 1, 1];
//! assert_eq!(algo_convolution::convolution_i64(&die, &die)[7], 6);
//! ```

#![warn(missing_docs)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod binary_field;
mod bitwise;
mod cyclic;
mod divisors;
mod exact;
mod lanes;
mod modular;
mod multiplicative;
mod residues;
mod set_series;
mod subset;
mod transform;
mod wrapping;

pub use binary_field::convolution_gf64;
pub use bitwise::{convolution_and, convolution_or, convolution_xor};
pub use cyclic::{Ntt, Spectrum};
pub use divisors::{convolution_gcd, convolution_lcm};
#[doc(hidden)]
pub use exact::map_convolution_u32;
pub use exact::{convolution_i64, convolution_u32};
pub use modular::convolution;
pub use multiplicative::convolution_multiplicative;
pub use set_series::{compose_set_series, exp_set_series, log_set_series, project_set_powers};
pub use subset::convolution_subset;
pub use wrapping::convolution_wrapping;
