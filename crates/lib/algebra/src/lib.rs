//! Monoids, actions and number traits: what the data structures are generic over.
//!
//! A monoid is a type that is never made; it only names an operation, at no run-time cost.
//!
//! ```
//! use algo_algebra::{Action, Add, Min, Monoid, Sum};
//!
//! assert_eq!(Min::<i32>::fold(&[4, -1, 7]), -1);
//! // Adding 10 to three values whose sum is 6:
//! assert_eq!(<Add<i32> as Action<Sum<i32>>>::apply(&10, &6, 3), 36);
//! ```
#![warn(missing_docs)]

mod action;
mod integer;
mod macros;
mod majority;
mod memory;
mod monoid;
mod monoids;
mod number;
mod processor;
mod semiring;
mod subarray;
mod tuples;
mod weight;

pub use action::{Action, Add, Affine, Assign, InOrder, Maps, NoAction};
pub use integer::{Gcd, Integer};
pub use majority::Majority;
#[doc(hidden)]
pub use memory::{large_vec, make_room, push_to_large};
pub use monoid::{Commutative, Group, Monoid};
pub use monoids::{BitAnd, BitOr, BitXor, Max, Min, Product, Reversed, Sum};
pub use number::{Bounded, Field, One, Ring, Zero};
#[doc(hidden)]
pub use processor::{accelerated, hidden_zero, prefetch};
pub use semiring::{MaxPlus, MinPlus, Semiring};
pub use subarray::MaxSubarray;
pub use weight::Weight;
