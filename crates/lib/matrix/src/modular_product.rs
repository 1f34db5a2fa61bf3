//! The product of matrices of residues, with one division for each entry of the result.
//!
//! Sums are kept in 64 bits, a tile of them at a time, which AVX2 holds in eight registers.

use crate::{Entry, Matrix, frobenius};
use algo_modint::{Modular, Modulus};
use algo_random::Rng;

const HEIGHT: usize = 4;
const WIDTH: usize = 8;
type Tile = [[u64; WIDTH]; HEIGHT];

impl<M: Modulus> Entry for Modular<M> {
    fn matrix_product(a: &Matrix<Self>, b: &Matrix<Self>) -> Matrix<Self> {
        let (folding, depth) = (Folding::new(M::get()), a.width());
        if depth <= folding.terms && a.height() * b.width() <= 2 * HEIGHT * WIDTH {
            return small_product(a, b);
        }
        let mut product = Matrix::zero(a.height(), b.width());
        // Strips of a's rows and of b's columns, laid out in the order in which a tile reads them.
        let mut left = vec![[0; HEIGHT]; (a.height() + HEIGHT - 1) / HEIGHT * depth];
        for (i, row) in a.rows().enumerate() {
            for (packed, entry) in left[i / HEIGHT * depth..].iter_mut().zip(row) {
                packed[i % HEIGHT] = entry.val();
            }
        }
        let mut right = vec![[0; WIDTH]; depth];
        for column in (0..b.width()).step_by(WIDTH) {
            for (packed, row) in right.iter_mut().zip(b.rows()) {
                packed.iter_mut().zip(&row[column..]).for_each(|(to, from)| *to = from.val());
            }
            for top in (0..a.height()).step_by(HEIGHT) {
                let tile = folding.fastest_tile(&left[top / HEIGHT * depth..][..depth], &right);
                for (i, sums) in (top..a.height()).zip(&tile) {
                    let entries = product.row_mut(i)[column..].iter_mut();
                    entries.zip(sums).for_each(|(entry, &sum)| *entry = sum.into());
                }
            }
        }
        product
    }

    fn quick_power(a: &Matrix<Self>, exponent: u64) -> Option<Matrix<Self>> {
        let pays = a.side() >= 24 && exponent >= 1 << 20;
        pays.then(|| frobenius::power(a, exponent, &mut Rng::from_entropy())).flatten()
    }
}

/// For matrices so small that no sum overflows, and that packing them would cost more than it saves.
fn small_product<M: Modulus>(a: &Matrix<Modular<M>>, b: &Matrix<Modular<M>>) -> Matrix<Modular<M>> {
    let (right, width) = (b.cells(), b.width());
    Matrix::from_fn(a.height(), width, |i, j| {
        let term = |(k, x): (usize, &Modular<M>)| {
            u64::from(x.val()) * u64::from(right[k * width + j].val())
        };
        a.row(i).iter().enumerate().map(term).sum::<u64>().into()
    })
}

/// How sums are kept from overflowing: after every `terms` products, the high half of each is
/// multiplied by `carry`, which is 2^32 modulo the modulus, and added to the low half.
#[derive(Clone, Copy)]
struct Folding {
    carry: u32,
    terms: usize,
}

impl Folding {
    #[inline]
    fn new(modulus: u32) -> Self {
        let carry = modulus.wrapping_neg() % modulus;
        let room = u64::MAX - u64::from(u32::MAX) * (u64::from(carry) + 1);
        let largest = u64::from(modulus - 1);
        let terms = room / (largest * largest).max(1);
        Self { carry, terms: terms.min(1 << 30) as usize }
    }

    fn fastest_tile(self, left: &[[u32; HEIGHT]], right: &[[u32; WIDTH]]) -> Tile {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2, as was just checked.
            return unsafe { self.avx2_tile(left, right) };
        }
        self.tile(left, right)
    }

    /// # Safety
    /// The processor must have AVX2.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    unsafe fn avx2_tile(self, left: &[[u32; HEIGHT]], right: &[[u32; WIDTH]]) -> Tile {
        use std::arch::x86_64::*;
        // SAFETY: each load reads the eight numbers in `ys`, and any bits are numbers.
        unsafe {
            let (zero, carry) = (_mm256_setzero_si256(), _mm256_set1_epi32(self.carry as i32));
            let fold = |sums| {
                let high = _mm256_mul_epu32(_mm256_srli_epi64::<32>(sums), carry);
                _mm256_add_epi64(_mm256_blend_epi32::<0xaa>(sums, zero), high)
            };
            let mut tile = [[zero; 2]; HEIGHT];
            for (left, right) in left.chunks(self.terms).zip(right.chunks(self.terms)) {
                for [first, second] in &mut tile {
                    (*first, *second) = (fold(*first), fold(*second));
                }
                for (xs, ys) in left.iter().zip(right) {
                    // A product takes the even lanes, so the odd columns are moved there.
                    let even = _mm256_loadu_si256(ys.as_ptr().cast());
                    let ys = (even, _mm256_srli_epi64::<32>(even));
                    for i in 0..HEIGHT {
                        let x = _mm256_set1_epi32(xs[i] as i32);
                        tile[i][0] = _mm256_add_epi64(tile[i][0], _mm256_mul_epu32(x, ys.0));
                        tile[i][1] = _mm256_add_epi64(tile[i][1], _mm256_mul_epu32(x, ys.1));
                    }
                }
            }
            let tile = std::mem::transmute::<[[__m256i; 2]; HEIGHT], [[[u64; 4]; 2]; HEIGHT]>(tile);
            tile.map(|halves| std::array::from_fn(|column| halves[column % 2][column / 2]))
        }
    }

    fn tile(self, left: &[[u32; HEIGHT]], right: &[[u32; WIDTH]]) -> Tile {
        let mut tile: Tile = [[0; WIDTH]; HEIGHT];
        for (left, right) in left.chunks(self.terms).zip(right.chunks(self.terms)) {
            for sums in &mut tile {
                for sum in sums {
                    *sum = (*sum & 0xffff_ffff) + (*sum >> 32) * u64::from(self.carry);
                }
            }
            for (xs, ys) in left.iter().zip(right) {
                for (sums, &x) in tile.iter_mut().zip(xs) {
                    for (sum, &y) in sums.iter_mut().zip(ys) {
                        *sum += u64::from(x) * u64::from(y);
                    }
                }
            }
        }
        tile
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use algo_random::Random;

    #[test]
    fn the_scalar_tile_agrees_with_the_chosen_one_and_with_wide_sums() {
        let mut random = Rng::new(1);
        for modulus in [1, 2, 998_244_353, 1 << 31, (1 << 31) + 1, 3_000_000_000, u32::MAX] {
            for lowest in [0, modulus - 1] {
                let mut entry = |_| random.range(lowest..modulus);
                let left = [(); 100].map(|()| std::array::from_fn(&mut entry));
                let right = [(); 100].map(|()| std::array::from_fn(&mut entry));
                let folding = Folding::new(modulus);
                let tile = folding.tile(&left, &right);
                assert_eq!(tile, folding.fastest_tile(&left, &right));
                for (i, j) in (0..HEIGHT * WIDTH).map(|at| (at / WIDTH, at % WIDTH)) {
                    let sum: u128 =
                        (0..100).map(|k| left[k][i] as u128 * right[k][j] as u128).sum();
                    assert_eq!(tile[i][j] % modulus as u64, (sum % modulus as u128) as u64);
                }
            }
        }
    }
}
