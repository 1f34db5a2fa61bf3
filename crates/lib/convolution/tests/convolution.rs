//! Each convolution against the double loop that defines it.

use algo_convolution::*;
use algo_modint::{Mod998244353, ModInt, RuntimeModInt};
use algo_random::{Random, Rng};

const LENGTHS: [(usize, usize); 10] = [
    (0, 0),
    (0, 40),
    (1, 1),
    (24, 90),
    (25, 25),
    (64, 65),
    (65, 65),
    (25, 500),
    (300, 213),
    (600, 500),
];

fn by_definition<T: Copy + Into<i128>>(a: &[T], b: &[T]) -> Vec<i128> {
    let mut sums = vec![0; if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 }];
    for (i, &x) in a.iter().enumerate() {
        for (j, &y) in b.iter().enumerate() {
            sums[i + j] += x.into() * y.into();
        }
    }
    sums
}

#[test]
fn any_modulus_works() {
    let mut random = Rng::new(1);
    // With roots, with too few, composite with and without them, and past 2^30.
    for m in [998_244_353, 17, 97, 257 * 769, 65, 1, 2, 1_000_000_007, 3_221_225_473, u32::MAX] {
        RuntimeModInt::set_modulus(m);
        for (n, k) in LENGTHS {
            let lowest = *random.pick(&[0, m - 1]);
            let (a, b) = (random.vec(n, lowest..m), random.vec(k, lowest..m));
            let residues =
                |values: &[u32]| values.iter().map(|&x| RuntimeModInt::new(x)).collect::<Vec<_>>();
            let expected = by_definition(&a, &b).into_iter().map(RuntimeModInt::new);
            assert!(expected.eq(convolution(residues(&a), residues(&b))), "{m} {n} {k}");
        }
    }
}

#[test]
fn integers_are_exact() {
    let mut random = Rng::new(2);
    for (n, k) in LENGTHS {
        let (a, b) = (random.vec(n, u32::MAX - 9..), random.vec::<u32>(k, ..));
        assert!(
            by_definition(&a, &b).into_iter().map(|sum| sum as u128).eq(convolution_u32(&a, &b))
        );
        let (a, b) = (random.vec::<i64>(n, -1 << 40..1 << 40), random.vec(k, -1 << 13..1 << 13));
        assert!(convolution_i64(&a, &b).into_iter().map(i128::from).eq(by_definition(&a, &b)));
    }
    let (extremes, mut one) = ([i64::MIN, i64::MAX].repeat(20), [0; 40]);
    one[0] = 1;
    assert_eq!(convolution_i64(&extremes, &one)[..40], extremes);
}

#[test]
#[should_panic(expected = "overflows i64")]
fn a_sum_past_i64_is_refused() {
    convolution_i64(&[1 << 29; 32], &[1 << 29; 32]);
}

#[test]
fn masks_are_joined_by_their_operation() {
    let mut random = Rng::new(3);
    for len in (0..=9).map(|bits| 1 << bits) {
        let (a, b): (Vec<i64>, Vec<i64>) = (random.vec(len, -99..99), random.vec(len, -99..99));
        let joined_by = |join: fn(usize, usize) -> Option<usize>| {
            let mut sums = vec![0; len];
            for (i, j) in (0..len * len).map(|pair| (pair / len, pair % len)) {
                join(i, j).into_iter().for_each(|k| sums[k] += a[i] * b[j]);
            }
            sums
        };
        assert_eq!(convolution_and(&a, &b), joined_by(|i, j| Some(i & j)));
        assert_eq!(convolution_or(&a, &b), joined_by(|i, j| Some(i | j)));
        assert_eq!(convolution_subset(&a, &b), joined_by(|i, j| (i & j == 0).then_some(i | j)));
        let xor = joined_by(|i, j| Some(i ^ j));
        assert_eq!(convolution_xor(&a, &b), xor);
        let residues = |values: &[i64]| values.iter().map(|&x| x.into()).collect::<Vec<_>>();
        assert_eq!(convolution_xor::<Mod998244353>(&residues(&a), &residues(&b)), residues(&xor));
    }
}

#[test]
fn subsets_of_residues_and_of_unsigned_counts() {
    fn check<T: algo_algebra::Ring + std::fmt::Debug>(lowest: usize, end: usize) {
        let mut random = Rng::new(4);
        let [a, b] = [(); 2].map(|()| {
            Vec::from_iter(random.vec(1 << 10, lowest..end).into_iter().map(T::from_count))
        });
        for (k, sum) in convolution_subset(&a, &b).into_iter().enumerate() {
            let submasks = (0..=k).filter(|i| i & k == *i);
            assert_eq!(sum, submasks.fold(T::zero(), |sum, i| sum + a[i] * b[k ^ i]));
        }
    }
    check::<u64>(0, 1000);
    check::<Mod998244353>(0, 998_244_353);
    check::<ModInt<{ 1 << 30 }>>((1 << 30) - 9, 1 << 30);
    check::<ModInt<{ u32::MAX }>>(0, u32::MAX as usize);
}

#[test]
fn a_sum_of_products_wraps_round() {
    fn check<const P: u32>(len: usize) {
        let mut random = Rng::new(5);
        let pairs = [len, len / 2, 0, len].map(|n| (random.vec(n, 0..P), random.vec(len, 0..P)));
        let mut expected = vec![ModInt::<P>::new(0); len];
        for (f, g) in &pairs {
            by_definition(f, g).into_iter().enumerate().for_each(|(k, x)| expected[k % len] += x);
        }
        let residues = |f: Vec<u32>| f.into_iter().map(ModInt::new);
        let pairs = pairs.map(|(f, g)| (residues(f), residues(g)));
        assert_eq!(Ntt::new(len).sum_of_products(pairs), expected);
    }
    for len in [1, 64, 128, 256] {
        check::<998_244_353>(len);
        check::<1_000_000_007>(len);
    }
}

#[test]
#[should_panic(expected = "not one power of two")]
fn masks_need_a_power_of_two() {
    convolution_and(&[1, 2, 3], &[1, 2, 3]);
}
