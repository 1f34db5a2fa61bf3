//! Gaussian integers, as pairs of a real and an imaginary part, and sums of two squares.

use crate::{factorize, sqrt_mod};

type Gaussian = (i64, i64);

/// Returns a greatest common divisor of two Gaussian integers, in O(log n). Their parts must be
/// within ±2^61. The other three are its products with -1 and ±i.
///
/// ```
/// let (re, im) = algo_number::gaussian_gcd((5, 0), (3, 1));
/// assert_eq!(re * re + im * im, 5);
/// ```
#[doc(alias = "Gaussian integer")]
#[doc(alias = "가우스 정수")]
pub fn gaussian_gcd(mut a: (i64, i64), mut b: (i64, i64)) -> (i64, i64) {
    while b != (0, 0) {
        // A quotient that is only nearly the nearest still shrinks the remainder.
        let [p, q, r, s] = [a.0, a.1, b.0, b.1].map(|part| part as f64);
        let nearest = |x: f64| (x / (r * r + s * s) + 0.5f64.copysign(x)) as i64;
        let taken = times(b, (nearest(p * r + q * s), nearest(q * r - p * s)));
        (a, b) = (b, (a.0.wrapping_sub(taken.0), a.1.wrapping_sub(taken.1)));
    }
    a
}

/// Returns every pair (a, b) from 0 up with a² + b² = `n`, sorted, in O(n^(1/4)) expected and the
/// time to sort them.
///
/// # Panics
/// If `n` is above 2^61.
///
/// ```
/// assert_eq!(algo_number::two_square_sums(25), [(0, 5), (3, 4), (4, 3), (5, 0)]);
/// ```
#[doc(alias = "sum of two squares")]
#[doc(alias = "lattice points on a circle")]
#[doc(alias = "두 제곱수의 합")]
#[track_caller]
pub fn two_square_sums(n: u64) -> Vec<(u64, u64)> {
    assert!(n <= 1 << 61, "{n} is above 2^61");
    if n == 0 {
        return vec![(0, 0)];
    }
    let (mut factors, mut found) = (factorize(n), vec![(1, 0)]);
    while let Some(&p) = factors.last() {
        let copies = factors.iter().filter(|&&factor| factor == p).count();
        factors.truncate(factors.len() - copies);
        // The Gaussian integers of norm p^copies, up to units.
        let choices: Vec<Gaussian> = match sqrt_mod(p - 1, p) {
            None if copies % 2 == 1 => return Vec::new(),
            None => vec![power((p as i64, 0), copies / 2)],
            Some(_) if p == 2 => vec![power((1, 1), copies)],
            Some(root) => {
                let (re, im) = gaussian_gcd((p as i64, 0), (root as i64, 1));
                (0..=copies)
                    .map(|k| times(power((re, im), k), power((re, -im), copies - k)))
                    .collect()
            }
        };
        found = found.iter().flat_map(|&z| choices.iter().map(move |&by| times(z, by))).collect();
    }
    let turns = found.into_iter().flat_map(|(a, b)| [(a, b), (-b, a), (-a, -b), (b, -a)]);
    let mut pairs: Vec<_> =
        turns.filter(|&(a, b)| a >= 0 && b >= 0).map(|(a, b)| (a as u64, b as u64)).collect();
    pairs.sort_unstable();
    pairs
}

/// Right whenever the result fits, and modulo 2^64 otherwise.
fn times((a, b): Gaussian, (c, d): Gaussian) -> Gaussian {
    (
        a.wrapping_mul(c).wrapping_sub(b.wrapping_mul(d)),
        a.wrapping_mul(d).wrapping_add(b.wrapping_mul(c)),
    )
}

fn power(base: Gaussian, exponent: usize) -> Gaussian {
    (0..exponent).fold((1, 0), |product, _| times(product, base))
}
