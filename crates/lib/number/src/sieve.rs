//! The sieve of Eratosthenes, a cache-sized segment at a time.

use crate::floor_root;
use algo_algebra::Integer;

/// How many odd numbers are sieved at once.
const SEGMENT: u64 = 1 << 15;

/// Returns the primes up to `limit`, ascending, in O(√n) memory. The time is O(n log log n) while
/// n is below about 10^11.
///
/// ```
/// assert!(algo_number::primes(11).eq([2, 3, 5, 7, 11]));
/// ```
#[doc(alias = "Eratosthenes")]
#[doc(alias = "sieve")]
#[doc(alias = "에라토스테네스의 체")]
#[track_caller]
pub fn primes<T: Integer>(limit: T) -> impl Iterator<Item = T> {
    sieve(T::widen(limit.max(T::zero()))).map(T::narrow)
}

fn sieve(limit: u64) -> impl Iterator<Item = u64> {
    // Index i stands for the odd number 2i + 1.
    let end = limit - limit / 2;
    // Each odd prime up to the root, with the index of its next multiple.
    let mut sievers: Vec<(u64, u64)> = Vec::new();
    let root = floor_root(limit, 2);
    let odd_primes = (1..end).step_by(SEGMENT as usize).flat_map(move |start| {
        let mut unmarked = vec![true; SEGMENT.min(end - start) as usize];
        for (prime, next) in &mut sievers {
            *next = strike_out(&mut unmarked, start, *prime, *next);
        }
        let (mut found, mut count) = (vec![0; unmarked.len()], 0);
        for i in 0..unmarked.len() {
            let number = 2 * (start + i as u64) + 1;
            if number <= root && unmarked[i] {
                let next = strike_out(&mut unmarked, start, number, number * number / 2);
                sievers.push((number, next));
            }
            found[count] = number;
            count += usize::from(unmarked[i]);
        }
        found.truncate(count);
        found
    });
    (limit >= 2).then_some(2).into_iter().chain(odd_primes)
}

/// Marks every `prime`-th index from `next` on, and returns the first that is past the segment.
fn strike_out(unmarked: &mut [bool], start: u64, prime: u64, next: u64) -> u64 {
    let mut offset = next - start;
    while offset < unmarked.len() as u64 {
        unmarked[offset as usize] = false;
        offset += prime;
    }
    start + offset
}
