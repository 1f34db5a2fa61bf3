//! Exact sums of products, from their residues modulo several primes.

use crate::transform::{Job, Transform};
use algo_algebra::{accelerated, large_vec};
use algo_modint::Multiplier;
use algo_number::pow_mod;

/// Each is 1 modulo 2^23. The product of the first three is over 2^89, and of five over 2^148.
pub(crate) const PRIMES: [u64; 6] =
    [998_244_353, 897_581_057, 880_803_841, 754_974_721, 645_922_817, 595_591_169];

/// Convolves integers of up to 64 bits. Returns the lowest `count` digits of each sum, a row for
/// each digit, where the [`PRIMES`] are the radices.
pub(crate) fn digits<T: Copy + Into<i128>>(a: &[T], b: &[T], count: usize) -> Vec<Vec<u32>> {
    let len = a.len() + b.len() - 1;
    let (mut digits, mut other) = (Vec::<Vec<u32>>::new(), Vec::new());
    for (known, &p) in PRIMES[..count].iter().enumerate() {
        let transform = Transform::new(p as u32, len).expect("the convolution is longer than 2^26");
        // Garner's method: take away the lower digits, and divide by the product of their radices.
        let over = |from: usize| {
            pow_mod(PRIMES[from..known].iter().fold(1, |all, radix| all * radix % p), p - 2, p)
        };
        let mut row = large_vec(transform.len);
        for (residues, values, factor) in [(&mut row, a, over(0)), (&mut other, b, 1)] {
            residues.clear();
            residues.resize(transform.len, 0);
            add_scaled(residues, values, factor, p);
        }
        transform.run(Job::WHOLE, &mut row, &mut other);
        row.truncate(len);
        for (i, lower) in digits.iter().enumerate() {
            add_scaled(&mut row, lower, p - over(i), p);
        }
        digits.push(row);
    }
    digits
}

/// Adds `factor * values[i]` to each `sums[i]`, modulo p.
fn add_scaled<T: Copy + Into<i128>>(sums: &mut [u32], values: &[T], factor: u64, p: u64) {
    let shifted = (factor << 32) % p;
    let [low, high, sign] =
        [factor, shifted, p - (shifted << 32) % p].map(|by| Multiplier::new(by as u32, p as u32));
    accelerated(
        #[inline(always)]
        || {
            for (sum, &value) in sums.iter_mut().zip(values) {
                let value: i128 = value.into();
                *sum = low.add_to(*sum, value as u32);
                if std::mem::size_of::<T>() > 4 {
                    *sum = sign.add_to(high.add_to(*sum, (value >> 32) as u32), (value < 0).into());
                }
            }
        },
    );
}
