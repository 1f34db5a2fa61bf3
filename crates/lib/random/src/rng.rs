//! The SplitMix64 generator.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

use crate::Random;

/// A fast generator with one word of state and a period of 2^64.
#[doc(alias = "rand")]
#[doc(alias = "난수")]
#[derive(Clone, Debug)]
pub struct Rng {
    state: u64,
}

impl Rng {
    /// A generator whose numbers depend on `seed` alone.
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// A generator seeded by the system, so that no input can be made against it.
    pub fn from_entropy() -> Self {
        Self::new(RandomState::new().build_hasher().finish())
    }

    /// Returns 64 random bits, in O(1).
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }
}

impl Random for Rng {
    /// The high word of a product is the answer; its low word shows when that is biased.
    #[track_caller]
    #[inline]
    fn below(&mut self, bound: u64) -> u64 {
        assert!(bound > 0, "no number is below 0");
        let mut draw = || u128::from(self.next_u64()) * u128::from(bound);
        let mut product = draw();
        if (product as u64) < bound {
            while (product as u64) < bound.wrapping_neg() % bound {
                product = draw();
            }
        }
        (product >> 64) as u64
    }
}
