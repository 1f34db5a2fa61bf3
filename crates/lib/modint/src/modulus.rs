//! Where a modular integer's type gets its modulus from.
//!
//! ```
//! use algo_modint::{ModInt, Modular, Modulus};
//!
//! fn square<M: Modulus>(x: Modular<M>) -> Modular<M> {
//!     x * x
//! }
//! assert_eq!(square(ModInt::<10>::new(7)).val(), 9);
//! ```

/// A type that names a modulus, from 1 to `u32::MAX`. Both methods take O(1).
pub trait Modulus: Copy + Default + Eq + std::hash::Hash {
    /// Whether the modulus is known to be at most 2^31.
    #[doc(hidden)]
    const HAS_SPARE_BIT: bool = false;

    /// Returns the modulus.
    fn get() -> u32;

    /// Returns the remainder of `value` by the modulus.
    #[inline]
    fn reduce(value: u64) -> u32 {
        (value % u64::from(Self::get())) as u32
    }
}

/// The modulus `M`, known to the compiler, which turns division by it into multiplication.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fixed<const M: u32>;

impl<const M: u32> Modulus for Fixed<M> {
    const HAS_SPARE_BIT: bool = M <= 1 << 31;

    #[inline]
    fn get() -> u32 {
        M
    }
}
