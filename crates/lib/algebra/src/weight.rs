//! Lengths of edges, with or without weights.
//!
//! ```
//! use algo_algebra::Weight;
//!
//! assert_eq!((Weight::length_of(2.5), Weight::length_of(())), (2.5, 1));
//! ```

use crate::{Bounded, Zero};
use std::ops::Add;

/// What an edge carries, as a length, in O(1): a number is itself, and `()` is one step.
///
/// A float must not be NaN. A search panics if a distance is not below its type's greatest value.
pub trait Weight: Copy {
    /// The type in which lengths are added up.
    type Total: Bounded + Zero + Add<Output = Self::Total>;

    /// Returns the length of an edge that carries `weight`.
    fn length_of(weight: Self) -> Self::Total;
}

impl<W: Bounded + Zero + Add<Output = W>> Weight for W {
    type Total = W;
    fn length_of(weight: W) -> W {
        weight
    }
}

impl Weight for () {
    type Total = usize;
    fn length_of((): ()) -> usize {
        1
    }
}
