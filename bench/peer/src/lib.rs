//! What a peer's program and the in-process timing of its algorithm share.

use ac_library::{MapMonoid, ModInt998244353 as Mint, Monoid};

/// A sum with the number of its terms.
pub struct SumAndLen;

impl Monoid for SumAndLen {
    type S = (Mint, u32);
    #[inline]
    fn identity() -> Self::S {
        (Mint::raw(0), 0)
    }
    #[inline]
    fn binary_operation(left: &Self::S, right: &Self::S) -> Self::S {
        (left.0 + right.0, left.1 + right.1)
    }
}

/// Affine maps on sums, for ac-library-rs's `LazySegtree`.
pub struct AffineOnSum;

impl MapMonoid for AffineOnSum {
    type M = SumAndLen;
    type F = (Mint, Mint);
    #[inline]
    fn identity_map() -> Self::F {
        (Mint::raw(1), Mint::raw(0))
    }
    #[inline]
    fn mapping(&(a, b): &Self::F, &(sum, len): &(Mint, u32)) -> (Mint, u32) {
        (a * sum + b * Mint::raw(len), len)
    }
    #[inline]
    fn composition(&(a, b): &Self::F, &(c, d): &Self::F) -> Self::F {
        (a * c, a * d + b)
    }
}
