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
mod bitwise;
mod cyclic;
mod exact;
mod lanes;
mod modular;
mod subset;
mod transform;

pub use bitwise::{and_convolution, or_convolution, xor_convolution};
pub use cyclic::{Ntt, Spectrum};
pub use exact::{convolve_i64, convolve_u32};
pub use modular::convolve;
pub use subset::subset_convolution;
