//! Counting primes without listing them.

use crate::{floor_root, primes};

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
    let root = floor_root(n, 2) as usize;
    let mut small: Vec<u32> = (0..=root as u32).map(|v| v.saturating_sub(1)).collect();
    let mut large: Vec<u64> = (0..=root as u64).map(|i| n / i.max(1) - 1).collect();
    // The answer draws on large[i] only while i has no factor among the primes so far.
    let mut rough: Vec<u32> = (2..=root as u32).collect();
    let mut passed = 0;
    for (smaller_primes, prime) in (0..).zip(primes(root as u64)) {
        let (cofactors, p) = (n / prime, prime as usize);
        if p <= root / p {
            rough.retain(|&i| i % p as u32 != 0);
        } else {
            passed += 1;
        }
        // It strikes out prime · k for each k that is left, but for the smaller primes.
        let last = cofactors / prime;
        for &i in [1].iter().chain(rough[passed..].iter().take_while(|&&i| u64::from(i) <= last)) {
            let left = match large.get(i as usize * p) {
                Some(&left) => left,
                None => small[(cofactors / u64::from(i)) as usize].into(),
            };
            large[i as usize] -= left - u64::from(smaller_primes);
        }
        for v in (p..=root / p).rev() {
            let struck = small[v] - smaller_primes;
            small[v * p..].iter_mut().take(p).for_each(|count| *count -= struck);
        }
    }
    large[1]
}
