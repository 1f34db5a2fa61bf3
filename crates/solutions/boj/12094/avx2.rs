//! A row in one AVX2 register.

use crate::row::{Cells, MAX_SIDE, Row};
use std::arch::x86_64::*;

/// One exists only on a processor with AVX2: the first comes from `detect`, and the others from it.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(__m256i);

impl Avx2 {
    pub fn detect() -> Option<Self> {
        // SAFETY: any 32 bytes are a vector.
        let empty = unsafe { std::mem::transmute::<Cells, __m256i>([0; MAX_SIDE]) };
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt"))
            .then_some(Self(empty))
    }

    /// Interleaves the cells of two rows, in each half apart.
    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        // SAFETY: the rows prove that the processor has AVX2.
        unsafe {
            [
                Self(_mm256_unpacklo_epi8(self.0, other.0)),
                Self(_mm256_unpackhi_epi8(self.0, other.0)),
            ]
        }
    }

    /// Two perfect shuffles of 16 rows, each of which interleaves row i with row i + 8.
    #[inline(always)]
    fn shuffle_twice(from: &[Self], to: &mut [Self]) {
        for i in 0..4 {
            let [a, b] = from[i].interleave(from[i + 8]);
            let [c, d] = from[i + 4].interleave(from[i + 12]);
            [to[4 * i], to[4 * i + 1]] = a.interleave(c);
            [to[4 * i + 2], to[4 * i + 3]] = b.interleave(d);
        }
    }
}

// SAFETY, for each block below: a row proves that the processor has AVX2, and any 32 bytes are both
// a vector and cells.
impl Row for Avx2 {
    #[inline(always)]
    fn with(self, cells: Cells) -> Self {
        Self(unsafe { std::mem::transmute::<Cells, __m256i>(cells) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn choose(self, picked: Self, other: Self) -> Self {
        Self(unsafe { _mm256_blendv_epi8(other.0, picked.0, self.0) })
    }

    #[inline(always)]
    fn clear(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn increment(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi8(other.0, self.0) })
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        unsafe { _mm256_movemask_epi8(self.0) as u32 }
    }

    #[inline(always)]
    fn transpose(from: &[Self; MAX_SIDE], to: &mut [Self; MAX_SIDE]) {
        // Each 16 by 16 quarter is put in its place, and then transposed by four shuffles.
        for i in 0..16 {
            to[i].0 = unsafe { _mm256_permute2x128_si256::<0x20>(from[i].0, from[i + 16].0) };
            to[i + 16].0 = unsafe { _mm256_permute2x128_si256::<0x31>(from[i].0, from[i + 16].0) };
        }
        let mut between = [from[0]; 16];
        for half in to.chunks_exact_mut(16) {
            Self::shuffle_twice(half, &mut between);
            Self::shuffle_twice(&between, half);
        }
    }

    #[inline(always)]
    fn run(self, work: impl FnOnce() -> bool) -> bool {
        #[target_feature(enable = "avx2,popcnt")]
        unsafe fn compiled(work: impl FnOnce() -> bool) -> bool {
            work()
        }
        unsafe { compiled(work) }
    }
}
