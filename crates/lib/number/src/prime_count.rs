//! Counting primes without listing them.

use crate::{floor_sqrt, primes};

/// Returns how many primes are at most `n`, in O(n^(3/4) / log n) time and O(√n) memory.
///
/// ```
/// assert_eq!(algo_number::count_primes(1_000_000), 78_498);
/// ```
#[doc(alias = "Lucy")]
#[doc(alias = "prime counting")]
pub fn count_primes(n: u64) -> u64 {
    if n < 2 {
        return 0;
    }
    // How many of 2..=v the sieve has left so far, for each v that is n / i rounded down:
    // small[v] for v up to the root, and large[i] for the others.
    let root = floor_sqrt(n);
    let mut small: Vec<u64> = (0..=root).map(|v| v.saturating_sub(1)).collect();
    let mut large: Vec<u64> = (0..=root).map(|i| n / i.max(1) - 1).collect();
    for (smaller_primes, prime) in (0..).zip(primes(root)) {
        // It strikes out prime · k for each k that is left, but for the smaller primes.
        let (cofactors, square) = (n / prime, prime * prime);
        for i in 1..=root.min(n / square) {
            let left = if i * prime <= root {
                large[(i * prime) as usize]
            } else {
                small[(cofactors / i) as usize]
            };
            large[i as usize] -= left - smaller_primes;
        }
        for v in (square..=root).rev() {
            small[v as usize] -= small[(v / prime) as usize] - smaller_primes;
        }
    }
    large[1]
}
