//! The transform's lanes in AVX2 registers.

use crate::lanes::{Block, Montgomery};
use crate::transform::{Job, Transform};
use std::arch::x86_64::*;

/// Proof that the processor has AVX2: `detect` is the only way to get one.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub fn run(self, transform: &Transform, job: Job, a: &mut [u32], b: &mut [u32]) {
        #[target_feature(enable = "avx2")]
        unsafe fn compiled(
            lanes: Avx2,
            transform: &Transform,
            job: Job,
            a: &mut [u32],
            b: &mut [u32],
        ) {
            transform.run_with(lanes, job, a, b);
        }
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { compiled(self, transform, job, a, b) }
    }

    /// The high halves of 64-bit sums for the even and for the odd lanes, put back in order.
    #[inline(always)]
    fn high_halves(self, even: __m256i, odd: __m256i) -> __m256i {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { _mm256_blend_epi32::<0xaa>(_mm256_srli_epi64::<32>(even), odd) }
    }

    /// Adds the multiple of p that clears the low half of each of four 64-bit numbers.
    #[inline(always)]
    fn clear_low_halves(self, ring: Montgomery, wide: __m256i) -> __m256i {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe {
            let multiples = _mm256_mul_epu32(wide, _mm256_set1_epi32(ring.negated_inverse as i32));
            _mm256_add_epi64(wide, _mm256_mul_epu32(multiples, _mm256_set1_epi32(ring.p as i32)))
        }
    }
}

// SAFETY, for each block below: `self` proves that the processor has AVX2, and each load reads
// eight `u32` from a reference to at least that many.
impl crate::lanes::Lanes for Avx2 {
    type Vector = __m256i;

    #[inline(always)]
    fn load(self, block: &Block) -> __m256i {
        unsafe { _mm256_loadu_si256(block.as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, vector: __m256i) -> Block {
        unsafe { std::mem::transmute::<__m256i, Block>(vector) }
    }

    #[inline(always)]
    fn plus(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_add_epi32(a, b) }
    }

    #[inline(always)]
    fn minus(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_sub_epi32(a, b) }
    }

    #[inline(always)]
    fn least(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_min_epu32(a, b) }
    }

    #[inline(always)]
    fn times(self, ring: Montgomery, a: __m256i, factor: u32) -> __m256i {
        // Shoup's way: a times the plain factor's share of p, in units of 2^-32, gives the quotient.
        let (plain, share) =
            (ring.reduce(factor.into()), factor.wrapping_mul(ring.negated_inverse));
        unsafe {
            let share = _mm256_set1_epi32(share as i32);
            let odd = _mm256_mul_epu32(_mm256_srli_epi64::<32>(a), share);
            let quotients = self.high_halves(_mm256_mul_epu32(a, share), odd);
            let products = _mm256_mullo_epi32(a, _mm256_set1_epi32(plain as i32));
            self.minus(products, _mm256_mullo_epi32(quotients, _mm256_set1_epi32(ring.p as i32)))
        }
    }

    #[inline(always)]
    fn slide(self, ring: Montgomery, window: &[u32; 16], b: &Block) -> __m256i {
        unsafe {
            let (mut even, mut odd) = (_mm256_setzero_si256(), _mm256_setzero_si256());
            // What the even lanes take in one round, the odd lanes take in the next.
            let mut before =
                _mm256_srli_epi64::<32>(_mm256_loadu_si256(window[8..].as_ptr().cast()));
            for (j, &factor) in b.iter().enumerate() {
                let shifted = _mm256_loadu_si256(window[8 - j..].as_ptr().cast());
                let factor = _mm256_set1_epi32(factor as i32);
                even = _mm256_add_epi64(even, _mm256_mul_epu32(shifted, factor));
                odd = _mm256_add_epi64(odd, _mm256_mul_epu32(before, factor));
                before = shifted;
            }
            self.high_halves(self.clear_low_halves(ring, even), self.clear_low_halves(ring, odd))
        }
    }
}
