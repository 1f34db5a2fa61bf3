//! Products of polynomials by the number-theoretic transform.
//!
//! A polynomial modulo x^2h - r² splits into its remainders modulo x^h - r and x^h + r, and is
//! joined from them again. Part k of any level is split with r = `roots[k]`, into parts 2k and
//! 2k + 1 of the next. Two levels are done in one pass, depth first so that the work stays in the
//! cache. Splitting stops at eight coefficients, which are multiplied directly: so no step has to
//! move numbers between the lanes of a vector.

use crate::lanes::{Block, Lanes, Montgomery, Scalar};
use algo_algebra::{large_vec, make_room};
use algo_number::pow_mod;
use std::{cell::RefCell, sync::Arc};

/// How many coefficients are multiplied directly in one go: 16 blocks.
pub(crate) const LEAF: usize = 128;

/// What one run over the arrays `a` and `b` does, before and after it multiplies them. If `b` is
/// empty, nothing is multiplied.
#[derive(Clone, Copy)]
pub(crate) struct Job {
    split: bool,
    join: bool,
}

impl Job {
    pub const SPLIT: Self = Self { split: true, join: false };
    pub const JOIN: Self = Self { split: false, join: true };
    pub const WHOLE: Self = Self { split: true, join: true };
}

/// The roots of unity for products of one length under one modulus.
#[derive(Clone)]
pub(crate) struct Transform {
    ring: Montgomery,
    pub len: usize,
    /// In Montgomery's form (times 2^32), and in bit-reversed order of their angles. So those for a
    /// shorter length are the first of them.
    roots: Arc<[u32]>,
}

impl Transform {
    /// Prepares for products of up to `len` coefficients, if `modulus` has the roots for that.
    pub fn new(modulus: u32, len: usize) -> Option<Self> {
        thread_local!(static RECENT: RefCell<Vec<Transform>> = RefCell::default());
        let len = len.next_power_of_two().max(LEAF);
        if modulus == 1 || modulus >= 1 << 30 || (modulus - 1).trailing_zeros() + 3 < len.ilog2() {
            return None;
        }
        RECENT.with(|recent| {
            let mut recent = recent.borrow_mut();
            if let Some(known) = recent.iter().find(|it| it.ring.p == modulus && it.len >= len) {
                return Some(Self { len, ..known.clone() });
            }
            recent.insert(0, Self::find_roots(modulus, len)?);
            recent.truncate(8);
            Some(recent[0].clone())
        })
    }

    fn find_roots(modulus: u32, len: usize) -> Option<Self> {
        let (p, order) = (u64::from(modulus), len as u64 / 8);
        // Any root with root^(order / 2) = -1 will do, whether or not the modulus is prime.
        let mut candidates = (2..32).map(|base| pow_mod(base, (p - 1) / order, p));
        let root = candidates.find(|&root| pow_mod(root, order / 2, p) == p - 1)?;
        // Those who multiply long polynomials mostly hold many.
        make_room::<[u32; 16]>(len);
        let ring = Montgomery::new(modulus);
        let mut roots = vec![((1 << 32) % p) as u32; len / 16];
        for level in 0..roots.len().ilog2() {
            let turn = (pow_mod(root, order >> (level + 2), p) << 32) % p;
            let (known, next) = roots.split_at_mut(1 << level);
            for (next, &known) in next.iter_mut().zip(&*known) {
                let product = ring.reduce(u64::from(known) * turn);
                *next = product.min(product.wrapping_sub(modulus));
            }
        }
        Some(Self { ring, len, roots: roots.into() })
    }

    /// Returns the product of two non-empty polynomials whose coefficients are reduced.
    pub fn product(&self, mut a: Vec<u32>, mut b: Vec<u32>) -> Vec<u32> {
        let len = a.len() + b.len() - 1;
        for f in [&mut a, &mut b] {
            if f.capacity() < self.len {
                let short = std::mem::replace(f, large_vec(self.len));
                f.extend(short);
            }
            f.resize(self.len, 0);
        }
        self.run(Job::WHOLE, &mut a, &mut b);
        a.truncate(len);
        a
    }

    /// Does `job` on arrays of the full length. A product is modulo x^len - 1, and is left in `a`.
    pub fn run(&self, job: Job, a: &mut [u32], b: &mut [u32]) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = crate::avx2::Avx2::detect() {
            return avx2.run(self, job, a, b);
        }
        self.run_with(Scalar, job, a, b);
    }

    #[inline(always)]
    pub fn run_with<L: Lanes>(&self, lanes: L, job: Job, a: &mut [u32], b: &mut [u32]) {
        // Hidden, or the compiler sees through the 32-bit products and makes them 64-bit ones.
        let steps = Steps { lanes, ring: std::hint::black_box(self.ring), roots: &self.roots };
        // With an odd number of levels, the first is done alone.
        let top = if (self.len / 8).ilog2() % 2 == 1 { self.len / 2 } else { self.len };
        if top < self.len && job.split {
            steps.add_and_subtract_halves(a);
            steps.add_and_subtract_halves(b);
        }
        for start in (0..self.len).step_by(LEAF) {
            let mut size = top;
            while size >= 32 && job.split {
                if start % size == 0 {
                    for part in start / size..(start + size.max(LEAF)) / size {
                        steps.split(&mut a[part * size..][..size], part);
                        if !b.is_empty() {
                            steps.split(&mut b[part * size..][..size], part);
                        }
                    }
                }
                size /= 4;
            }
            let end = start + LEAF;
            if !b.is_empty() {
                steps.multiply_blocks(&mut a[start..end], &mut b[start..end], start / 8);
            }
            size = 32;
            while job.join && size <= top && end % size == 0 {
                for part in (end - size.max(LEAF)) / size..end / size {
                    steps.join(&mut a[part * size..][..size], part);
                }
                size *= 4;
            }
        }
        if !job.join {
            return;
        }
        if top < self.len {
            steps.add_and_subtract_halves(a);
        }
        // Each level has doubled the result, and the direct products have divided it by 2^32.
        steps.scale(a, ((1 << (67 - self.len.ilog2())) % u64::from(self.ring.p)) as u32);
    }
}

/// The passes over the coefficients. They are inlined into a caller that is compiled for `L`.
#[derive(Clone, Copy)]
struct Steps<'a, L> {
    lanes: L,
    ring: Montgomery,
    roots: &'a [u32],
}

#[inline(always)]
fn blocks(values: &mut [u32]) -> impl Iterator<Item = &mut Block> {
    values.chunks_exact_mut(8).map(|chunk| chunk.try_into().unwrap())
}

/// The blocks at the same place in each quarter of `values`.
#[inline(always)]
fn quarters(values: &mut [u32]) -> impl Iterator<Item = [&mut Block; 4]> {
    let quarter = values.len() / 4;
    let (low, high) = values.split_at_mut(2 * quarter);
    let ((a, b), (c, d)) = (low.split_at_mut(quarter), high.split_at_mut(quarter));
    let all = blocks(a).zip(blocks(b)).zip(blocks(c)).zip(blocks(d));
    all.map(|(((a, b), c), d)| [a, b, c, d])
}

impl<L: Lanes> Steps<'_, L> {
    /// Takes numbers below 2 · `bound` to below `bound`.
    #[inline(always)]
    fn shrink(self, a: L::Vector, bound: u32) -> L::Vector {
        self.lanes.least(a, self.lanes.minus(a, self.lanes.load(&[bound; 8])))
    }

    /// Takes numbers below 4p to below 2p.
    #[inline(always)]
    fn halve_range(self, a: L::Vector) -> L::Vector {
        self.shrink(a, 2 * self.ring.p)
    }

    /// Takes any numbers to below 2p.
    #[inline(always)]
    fn turn(self, a: L::Vector, root: u32) -> L::Vector {
        self.lanes.times(self.ring, a, root)
    }

    /// The sum and the difference of numbers below 2p, as numbers below 4p.
    #[inline(always)]
    fn butterfly(self, a: L::Vector, b: L::Vector) -> (L::Vector, L::Vector) {
        let lanes = self.lanes;
        (lanes.plus(a, b), lanes.minus(lanes.plus(a, lanes.load(&[2 * self.ring.p; 8])), b))
    }

    /// The first level, whose root is 1, in either direction. It takes numbers below 2p.
    #[inline(always)]
    fn add_and_subtract_halves(self, values: &mut [u32]) {
        let (low, high) = values.split_at_mut(values.len() / 2);
        for (a, b) in blocks(low).zip(blocks(high)) {
            let (sum, difference) = self.butterfly(self.lanes.load(a), self.lanes.load(b));
            (*a, *b) = (self.lanes.store(sum), self.lanes.store(difference));
        }
    }

    /// Splits a part in four. Numbers are below 4p before and after.
    #[inline(always)]
    fn split(self, values: &mut [u32], part: usize) {
        let lanes = self.lanes;
        let (outer, low, high) = (self.roots[part], self.roots[2 * part], self.roots[2 * part + 1]);
        for [a, b, c, d] in quarters(values) {
            let (w, x) = (self.halve_range(lanes.load(a)), self.halve_range(lanes.load(b)));
            let (w, y) = self.butterfly(w, self.turn(lanes.load(c), outer));
            let (x, z) = self.butterfly(x, self.turn(lanes.load(d), outer));
            let (w, x) = self.butterfly(self.halve_range(w), self.turn(x, low));
            let (y, z) = self.butterfly(self.halve_range(y), self.turn(z, high));
            (*a, *b, *c, *d) = (lanes.store(w), lanes.store(x), lanes.store(y), lanes.store(z));
        }
    }

    /// Undoes `split`, but for a factor of 4. Numbers are below 2p before and after.
    #[inline(always)]
    fn join(self, values: &mut [u32], part: usize) {
        let lanes = self.lanes;
        let outer = self.inverse_root(part);
        let (low, high) = (self.inverse_root(2 * part), self.inverse_root(2 * part + 1));
        for [a, b, c, d] in quarters(values) {
            let (w, x) = self.butterfly(lanes.load(a), lanes.load(b));
            let (y, z) = self.butterfly(lanes.load(c), lanes.load(d));
            let (w, y) = self.butterfly(self.halve_range(w), self.halve_range(y));
            let (x, z) = self.butterfly(self.turn(x, low), self.turn(z, high));
            (*a, *b) = (lanes.store(self.halve_range(w)), lanes.store(self.halve_range(x)));
            (*c, *d) = (lanes.store(self.turn(y, outer)), lanes.store(self.turn(z, outer)));
        }
    }

    #[inline(always)]
    fn inverse_root(self, part: usize) -> u32 {
        // The root at the mirrored place in the same level completes it to half a turn.
        match part.checked_ilog2() {
            Some(level) => self.ring.p - self.roots[part ^ ((1 << level) - 1)],
            None => self.roots[0],
        }
    }

    /// Multiplies the blocks of a leaf, each modulo its own x^8 - r, to numbers below 2p.
    #[inline(always)]
    fn multiply_blocks(self, a: &mut [u32], b: &mut [u32], first_part: usize) {
        let (lanes, p) = (self.lanes, self.ring.p);
        // Any eight neighbours in [r·a, a] are a times a power of x. All windows are written
        // before one is read, since a load across two fresh stores is slow.
        let mut windows = [[0; 16]; LEAF / 8];
        for (i, ((a, b), window)) in blocks(a).zip(blocks(b)).zip(&mut windows).enumerate() {
            let root = self.roots[(first_part + i) / 2];
            let wrapped = self.turn(lanes.load(a), if i % 2 == 0 { root } else { p - root });
            let plain = self.halve_range(lanes.load(a));
            window[..8].copy_from_slice(&lanes.store(self.shrink(wrapped, p)));
            window[8..].copy_from_slice(&lanes.store(self.shrink(plain, p)));
            *b = lanes.store(self.shrink(self.halve_range(lanes.load(b)), p));
        }
        for ((a, b), window) in blocks(a).zip(blocks(b)).zip(&windows) {
            *a = lanes.store(self.halve_range(lanes.slide(self.ring, window, b)));
        }
    }

    /// Multiplies by `factor` / 2^32, to numbers below p.
    #[inline(always)]
    fn scale(self, values: &mut [u32], factor: u32) {
        for block in blocks(values) {
            let scaled = self.turn(self.lanes.load(block), factor);
            *block = self.lanes.store(self.shrink(scaled, self.ring.p));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use algo_random::{Random, Rng};

    #[test]
    fn the_scalar_path_agrees_with_the_chosen_one_and_with_the_definition() {
        let mut random = Rng::new(1);
        // The second is the largest prime below 2^30 that has these roots.
        for p in [998_244_353, 1_073_738_753, 7681] {
            for (len, lowest) in (7..=12).flat_map(|log| [(1 << log, 0), (1 << log, p - 1)]) {
                let transform = Transform::new(p, len).unwrap();
                let (a, b) = (random.vec(len, lowest..p), random.vec(len, lowest..p));
                let (mut chosen, mut scalar) = (a.clone(), a.clone());
                transform.run(Job::WHOLE, &mut chosen, &mut b.clone());
                transform.run_with(Scalar, Job::WHOLE, &mut scalar, &mut b.clone());
                assert_eq!(scalar, chosen);
                for k in random.vec(20, 0..len) {
                    let term = |i: usize| u128::from(a[i]) * u128::from(b[(len + k - i) % len]);
                    assert_eq!((0..len).map(term).sum::<u128>() % u128::from(p), scalar[k].into());
                }
            }
        }
    }
}
