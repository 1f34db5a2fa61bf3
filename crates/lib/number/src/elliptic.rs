//! Lenstra's search for factors on elliptic curves, tuned for factors of about 30 bits.
//!
//! Modulo a prime factor p, a curve's points form a group of about p elements. If that number has
//! only small factors, a multiple of any point is at infinity there, and p divides its z.

use crate::{gcd, montgomery::Montgomery};

/// The least common multiple of 1 to 169, in pieces.
const SMALL_FACTORS: [u64; 4] =
    [9419588158802421600, 857365610713755906, 1653504817691384570, 3118293281726405887];

/// One larger factor is looked for among the numbers near the first multiples of this.
const STRIDE: u64 = 2 * 3 * 5 * 7;
const STRIDES: usize = 24;

/// A point's x as a fraction x / z. It stands for the point and for its negative.
#[derive(Clone, Copy)]
struct Point {
    x: u64,
    z: u64,
}

/// y² = x³ + Ax² + x, in Montgomery's form.
struct Curve {
    ring: Montgomery,
    /// (A + 2) / 4, as a fraction.
    shape: (u64, u64),
}

/// Returns the divisor of the odd `n` that curve number `seed` finds, which may be 1 or `n`.
pub(crate) fn divisor_by_curve(n: u64, seed: u64) -> u64 {
    // Suyama's curves, whose orders are multiples of 12.
    let ring = Montgomery::new(n);
    let (u, v) = ((seed + 6).pow(2) - 5, 4 * (seed + 6));
    let cube_times = |x: u64, y: u64| ring.multiply(ring.power(ring.encode(x), 3), ring.encode(y));
    let curve = Curve {
        ring,
        shape: (ring.subtract(0, cube_times(u - v, 3 * u + v)), cube_times(u, 16 * v)),
    };
    let start = Point { x: cube_times(u, 1), z: cube_times(v, 1) };
    let point = SMALL_FACTORS.into_iter().fold(start, |point, k| curve.multiple(point, k));
    match gcd(point.z, n) {
        1 => gcd(curve.collisions(point), n),
        divisor => divisor,
    }
}

impl Curve {
    #[inline]
    fn doubled(&self, Point { x, z }: Point) -> Point {
        let (ring, (numerator, denominator)) = (self.ring, self.shape);
        let [plus, minus] = [ring.add(x, z), ring.subtract(x, z)].map(|it| ring.multiply(it, it));
        let (cross, scaled) = (ring.subtract(plus, minus), ring.multiply(minus, denominator));
        let z = ring.multiply(cross, ring.add(scaled, ring.multiply(cross, numerator)));
        Point { x: ring.multiply(plus, scaled), z }
    }

    /// Without y, a sum needs the difference too.
    #[inline]
    fn sum(&self, a: Point, b: Point, difference: Point) -> Point {
        let ring = self.ring;
        let crossed =
            |a: Point, b: Point| ring.multiply(ring.subtract(a.x, a.z), ring.add(b.x, b.z));
        let square_times = |it: u64, by: u64| ring.multiply(ring.multiply(it, it), by);
        let (first, second) = (crossed(a, b), crossed(b, a));
        let x = square_times(ring.add(first, second), difference.z);
        Point { x, z: square_times(ring.subtract(first, second), difference.x) }
    }

    fn multiple(&self, point: Point, k: u64) -> Point {
        // The multiples j and j + 1, where j is the leading bits of k.
        let mut pair = [point, self.doubled(point)];
        for bit in (0..k.ilog2()).rev().map(|bit| (k >> bit) as usize % 2) {
            pair[1 - bit] = self.sum(pair[0], pair[1], point);
            pair[bit] = self.doubled(pair[bit]);
        }
        pair[0]
    }

    /// A product that is 0 modulo p if the point's order there is some i · STRIDE ± j: then the
    /// multiples by i · STRIDE and by j have one x.
    fn collisions(&self, point: Point) -> u64 {
        let (ring, twice) = (self.ring, self.doubled(point));
        let (mut near, mut before, mut odd) = (Vec::new(), point, point);
        for j in (1..STRIDE / 2).step_by(2) {
            near.extend((j % 3 != 0 && j % 5 != 0 && j % 7 != 0).then_some(odd));
            (before, odd) = (odd, self.sum(odd, twice, before));
        }
        let stride = self.doubled(odd);
        let (mut far, mut next, mut product) = (stride, self.doubled(stride), 1);
        for _ in 0..STRIDES {
            for near in &near {
                let gap = ring.subtract(ring.multiply(far.x, near.z), ring.multiply(near.x, far.z));
                product = ring.multiply(product, gap);
            }
            (far, next) = (next, self.sum(next, stride, far));
        }
        product
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{factorize, is_prime, primes};
    use algo_random::{Random, Rng};

    #[test]
    fn the_small_factors_are_the_highest_prime_powers() {
        let mut factors: Vec<_> = SMALL_FACTORS.into_iter().flat_map(factorize).collect();
        factors.sort_unstable();
        assert!(primes(169).flat_map(|p| (0..169u64.ilog(p)).map(move |_| p)).eq(factors));
    }

    #[test]
    fn many_curves_split_a_product_of_two_primes() {
        let mut random = Rng::new(1);
        let mut prime = || (random.range(1 << 29..1 << 30)..).find(|&n| is_prime(n)).unwrap();
        let products: Vec<u64> = (0..200).map(|_| prime() * prime()).collect();
        let found = products.iter().zip(0..).filter(|&(&n, i)| divisor_by_curve(n, i % 50) > 1);
        assert!(found.count() >= 25);
    }
}
