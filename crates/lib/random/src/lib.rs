//! Seeded random numbers, the same on every machine. They are not fit for secrets.
//!
//! ```
//! use algo_random::{Random, Rng};
//!
//! let mut random = Rng::new(7);
//! let die = random.range(1..=6);
//! assert!((1..=6).contains(&die));
//! assert_eq!(Rng::new(7).range(1..=6), die);
//! ```
#![warn(missing_docs)]

mod random;
mod rng;
mod uniform;

pub use random::Random;
pub use rng::Rng;
pub use uniform::Uniform;
