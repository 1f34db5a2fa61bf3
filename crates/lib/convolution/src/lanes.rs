//! Arithmetic on eight residues at once, and its plain version.

/// Eight neighbouring coefficients.
pub(crate) type Block = [u32; 8];

/// An odd modulus p below 2^30, so that sums may grow to 4p before they are reduced.
#[derive(Clone, Copy)]
pub(crate) struct Montgomery {
    pub p: u32,
    /// -1 / p modulo 2^32.
    pub negated_inverse: u32,
}

impl Montgomery {
    pub fn new(p: u32) -> Self {
        // Each of Newton's steps doubles the number of bits that are right.
        let step = |x: u32, _| x.wrapping_mul(2u32.wrapping_sub(p.wrapping_mul(x)));
        Self { p, negated_inverse: (0..4).fold(p, step).wrapping_neg() }
    }

    /// Returns `wide` / 2^32 modulo p, as a number below `wide` / 2^32 + p.
    #[inline(always)]
    pub fn reduce(self, wide: u64) -> u32 {
        let multiple = (wide as u32).wrapping_mul(self.negated_inverse);
        ((wide + u64::from(multiple) * u64::from(self.p)) >> 32) as u32
    }
}

/// What the transform needs of a processor.
pub(crate) trait Lanes: Copy {
    /// A block, as the processor holds it.
    type Vector: Copy;

    fn load(self, block: &Block) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Block;
    fn plus(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn minus(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn least(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// `a[i] * factor` / 2^32 modulo p, as numbers below 2p. The factor is below p.
    fn times(self, ring: Montgomery, a: Self::Vector, factor: u32) -> Self::Vector;

    /// `ring.reduce` of the sum of `window[8 + i - j] * b[j]` over j.
    fn slide(self, ring: Montgomery, window: &[u32; 16], b: &Block) -> Self::Vector;
}

/// Lanes for any processor: one at a time.
#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Lanes for Scalar {
    type Vector = Block;

    fn load(self, block: &Block) -> Block {
        *block
    }

    fn store(self, vector: Block) -> Block {
        vector
    }

    fn plus(self, a: Block, b: Block) -> Block {
        std::array::from_fn(|i| a[i].wrapping_add(b[i]))
    }

    fn minus(self, a: Block, b: Block) -> Block {
        std::array::from_fn(|i| a[i].wrapping_sub(b[i]))
    }

    fn least(self, a: Block, b: Block) -> Block {
        std::array::from_fn(|i| a[i].min(b[i]))
    }

    fn times(self, ring: Montgomery, a: Block, factor: u32) -> Block {
        a.map(|x| ring.reduce(u64::from(x) * u64::from(factor)))
    }

    fn slide(self, ring: Montgomery, window: &[u32; 16], b: &Block) -> Block {
        std::array::from_fn(|i| {
            ring.reduce((0..8).map(|j| u64::from(window[8 + i - j]) * u64::from(b[j])).sum())
        })
    }
}
