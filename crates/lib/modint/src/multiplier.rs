//! Shoup's multiplication by a fixed residue, which the compiler can turn into vector code.

/// A factor under a modulus of at most 2^31.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Multiplier {
    modulus: u32,
    factor: u32,
    /// The factor's share of the modulus in units of 2^-32. It gives each quotient, or one less.
    share: u32,
}

impl Multiplier {
    /// Prepares a `factor` that is less than the `modulus`.
    #[inline(always)]
    pub fn new(factor: u32, modulus: u32) -> Self {
        Self { modulus, factor, share: ((u64::from(factor) << 32) / u64::from(modulus)) as u32 }
    }

    /// Returns the residue of `sum` + factor · `x`, for a reduced `sum` and any `x`.
    #[inline(always)]
    pub fn add_to(self, sum: u32, x: u32) -> u32 {
        let reduced = |x: u32| x.min(x.wrapping_sub(self.modulus));
        let quotient = ((u64::from(x) * u64::from(self.share)) >> 32) as u32;
        let product = x.wrapping_mul(self.factor).wrapping_sub(quotient.wrapping_mul(self.modulus));
        reduced(sum + reduced(product))
    }
}
