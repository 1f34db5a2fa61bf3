//! Factorize, the textbook way and with std only: Miller-Rabin on the first twelve primes, and
//! Pollard's rho with Floyd's cycle finding and a gcd at each step. Products are `u128` remainders.

use std::io::{BufWriter, Read, Write, stdin, stdout};

const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

fn multiply(a: u64, b: u64, n: u64) -> u64 {
    (a as u128 * b as u128 % n as u128) as u64
}

fn power(base: u64, exponent: u64, n: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let even = power(multiply(base, base, n), exponent / 2, n);
    if exponent % 2 == 1 { multiply(even, base, n) } else { even }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// `n` is over 1 and has no factor among the bases.
fn is_prime(n: u64) -> bool {
    let twos = (n - 1).trailing_zeros();
    BASES.iter().all(|&base| {
        let x = power(base, (n - 1) >> twos, n);
        let squares = std::iter::successors(Some(x), |&x| Some(multiply(x, x, n)));
        x == 1 || squares.take(twos as usize).any(|x| x == n - 1)
    })
}

/// A factor of `n` above 1, which may be `n`.
fn rho(n: u64, c: u64) -> u64 {
    let step = |x| (multiply(x, x, n) + c) % n;
    let (mut slow, mut fast, mut factor) = (2, 2, 1);
    while factor == 1 {
        (slow, fast) = (step(slow), step(step(fast)));
        factor = gcd(slow.abs_diff(fast), n);
    }
    factor
}

fn factorize(n: u64, primes: &mut Vec<u64>) {
    if let Some(small) = BASES.into_iter().find(|&small| n.is_multiple_of(small)) {
        primes.push(small);
        factorize(n / small, primes);
    } else if n > 1 && is_prime(n) {
        primes.push(n);
    } else if n > 1 {
        let factor = (1..n).map(|c| rho(n, c)).find(|&factor| factor != n).unwrap();
        factorize(factor, primes);
        factorize(n / factor, primes);
    }
}

fn main() {
    let mut text = String::new();
    stdin().read_to_string(&mut text).unwrap();
    let mut out = BufWriter::new(stdout().lock());
    for word in text.split_whitespace().skip(1) {
        let mut primes = Vec::new();
        factorize(word.parse().unwrap(), &mut primes);
        primes.sort_unstable();
        write!(out, "{}", primes.len()).unwrap();
        for prime in primes {
            write!(out, " {prime}").unwrap();
        }
        writeln!(out).unwrap();
    }
}
