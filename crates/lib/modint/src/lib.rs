//! Modular integers, with a fixed or a run-time modulus, prime or not.
//!
//! ```
//! use algo_modint::{ModInt, RuntimeModInt};
//!
//! let x = ModInt::<7>::new(-2);
//! assert_eq!((x * x + 1).val(), 5);
//! assert_eq!((x.pow(6) / 2).val(), 4);
//! assert_eq!(ModInt::<6>::new(2).checked_inv(), None);
//!
//! RuntimeModInt::set_modulus(10);
//! assert_eq!(RuntimeModInt::new(7).pow(2).val(), 9);
//! ```

#![warn(missing_docs)]

mod factorials;
mod modular;
mod modulus;
mod multiplier;
mod operators;
mod rows;
mod runtime;

pub use factorials::Factorials;
pub use modular::{Mod998244353, Mod1000000007, ModInt, Modular};
pub use modulus::{Fixed, Modulus};
#[doc(hidden)]
pub use multiplier::Multiplier;
pub use runtime::{Runtime, RuntimeModInt};
