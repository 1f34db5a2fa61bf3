//! Factorials of any number below a prime modulus.

use algo_algebra::prefetch;
use algo_modint::{Modular, Modulus};
use algo_poly::shift_samples;

/// The factorials of any number modulo a prime p, from a table of every b-th one. That takes
/// O(b² + p / b · log p) to make, and O(b) for each factorial.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// let factorials = algo_combinatorics::LargeFactorials::with_step(4096);
/// assert_eq!(factorials.get(998_244_352), Mint::new(-1));
/// ```
#[doc(alias = "factorial mod p")]
#[doc(alias = "큰 팩토리얼")]
#[derive(Clone, Debug)]
pub struct LargeFactorials<M> {
    step: usize,
    /// The factorials of the multiples of the step, up to half of the modulus.
    table: Vec<Modular<M>>,
}

impl<M: Modulus> LargeFactorials<M> {
    /// Makes the table for b = `step`. About 2000 is best for a few factorials, and 500 for 10^5.
    ///
    /// # Panics
    /// If `step` is 0.
    #[track_caller]
    pub fn with_step(step: usize) -> Self {
        let blocks = M::get() as usize / 2 / step;
        // The product over block x is a polynomial in x of degree `step`.
        let mut products: Vec<_> =
            (0..blocks.min(step + 1)).map(|x| product_after(x * step, step)).collect();
        products.extend(shift_samples(&products, products.len().into(), blocks - products.len()));
        let mut table = vec![Modular::new(1)];
        products.into_iter().for_each(|product| table.push(table[table.len() - 1] * product));
        Self { step, table }
    }

    /// Returns `n`!.
    pub fn get(&self, n: u64) -> Modular<M> {
        let p = u64::from(M::get());
        if n >= p {
            return Modular::new(0);
        }
        let low = n.min(p - 1 - n) as usize;
        let (block, rest) = (low / self.step, low % self.step);
        prefetch(&self.table, block);
        let (above, below) = if 2 * rest > self.step && block + 1 < self.table.len() {
            let excess = product_after(low, self.step - rest);
            (self.table[block + 1], excess)
        } else {
            (product_after(low - rest, rest) * self.table[block], Modular::new(1))
        };
        if low as u64 == n {
            return above / below;
        }
        // Wilson's theorem: n! · (p - 1 - n)! is 1 or -1.
        (if n % 2 == 1 { below } else { -below }) / above
    }
}

/// The product of the `count` numbers after `start`, in four chains that do not wait for each other.
fn product_after<M: Modulus>(start: usize, count: usize) -> Modular<M> {
    // From n on, four numbers multiply to m(m + 2), where m = n(n + 3). As n moves on by 16, m rises
    // by 32n + 304, and that rise by 512.
    let m_at = |n: usize| Modular::<M>::new(n as u64 * (n as u64 + 3));
    let mut ms = [1, 5, 9, 13].map(|i| m_at(start + i));
    let mut rises = [1, 5, 9, 13].map(|i| Modular::<M>::new(32 * (start + i) as u64 + 304));
    let (mut chains, whole) = ([Modular::<M>::new(1); 4], start + count / 16 * 16);
    for _ in 0..count / 16 {
        for i in 0..4 {
            chains[i] *= ms[i] * (ms[i] + 2u32);
            ms[i] += rises[i];
            rises[i] += 512u32;
        }
    }
    chains.into_iter().chain((whole + 1..=start + count).map(Modular::new)).product()
}
