//! Counting the numbers that no square divides.

use crate::{floor_root, primes};

/// Returns how many of the numbers from 1 to `n` are square-free, in O(n^(2/5) log log n).
///
/// ```
/// assert_eq!(algo_number::count_squarefree(10), 7);
/// ```
#[doc(alias = "square-free")]
#[doc(alias = "제곱 ㄴㄴ 수")]
pub fn count_squarefree(n: u64) -> u64 {
    // The sum of μ(d) · (n / d²). For the large d, n / d² is below `few`, so they go in groups.
    let few = floor_root(n, 5).max(1);
    let limit = floor_root(n / few, 2) as usize;
    let mut mobius = vec![1i8; limit + 1];
    for p in primes(limit as u64).map(|p| p as usize) {
        mobius.iter_mut().step_by(p).for_each(|sign| *sign = -*sign);
        mobius.iter_mut().step_by(p * p).for_each(|sign| *sign = 0);
    }
    let (mut count, mut mertens) = (0u64, vec![0i32; limit + 1]);
    for d in 1..=limit {
        mertens[d] = mertens[d - 1] + i32::from(mobius[d]);
        count = count.wrapping_add((n / (d * d) as u64).wrapping_mul(mobius[d] as u64));
    }
    // Mertens' function at √(n / i), from M(x) = 1 - M(x / 2) - M(x / 3) - ...
    let mut large = vec![0i64; few as usize];
    for i in (1..few as usize).rev() {
        let x = floor_root(n / i as u64, 2) as u32;
        let root = floor_root(x, 2);
        let at = |k: u32| {
            large.get(i * (k * k) as usize).map_or_else(|| mertens[(x / k) as usize].into(), |&m| m)
        };
        let near: i64 = (2..=root).map(at).sum();
        let far: i64 =
            (1..=root).map(|d| i64::from(mobius[d as usize]) * i64::from(x / d - root)).sum();
        large[i] = 1 - near - far;
        count = count.wrapping_add_signed(large[i] - i64::from(mertens[limit]));
    }
    count
}
