//! Convolutions: of residues, of integers, and over bit masks.
//!
//! ```
//! // Two dice make a 7 in six ways.
//! let die = [0, 1, 1, 1, 1, 1, 1];
//! assert_eq!(algo_convolution::convolve_i64(&die, &die)[7], 6);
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
mod set_series;
mod subset;
mod transform;
mod wrapping;

pub use binary_field::convolve_gf64;
pub use bitwise::{and_convolution, or_convolution, xor_convolution};
pub use cyclic::{Ntt, Spectrum};
pub use divisors::{gcd_convolution, lcm_convolution};
pub use exact::{convolve_i64, convolve_u32};
pub use modular::convolve;
pub use multiplicative::multiplicative_convolution;
pub use set_series::{compose_set_series, exp_set_series, log_set_series, project_set_powers};
pub use subset::subset_convolution;
pub use wrapping::convolve_wrapping;
