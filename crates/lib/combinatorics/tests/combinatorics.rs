//! Each count against its recurrence, or a listing.

use algo_combinatorics::*;
use algo_modint::Mod998244353 as Mint;
use algo_modint::{Fixed, ModInt, Modular, Modulus};
use algo_random::{Random, Rng};
use std::collections::BTreeSet;

const LEN: usize = 60;

/// The table with t(n + 1, k) = t(n, k - 1) + `factor(n, k)` · t(n, k).
fn triangle<M: Modulus>(factor: impl Fn(usize, usize) -> Modular<M>) -> Vec<Vec<Modular<M>>> {
    let mut rows = vec![Vec::from_iter((0..LEN).map(|k| Modular::new(u32::from(k == 0))))];
    for n in 0..LEN - 1 {
        let left = |k: usize| if k == 0 { Modular::new(0) } else { rows[n][k - 1] };
        rows.push((0..LEN).map(|k| left(k) + factor(n, k) * rows[n][k]).collect());
    }
    rows
}

fn holds<M: Modulus>(rows: Vec<Vec<Modular<M>>>, get: impl Fn(u64, u64) -> Modular<M>) {
    for (row, n) in rows.into_iter().zip(0..) {
        assert_eq!(Vec::from_iter((0..LEN as u64).map(|k| get(n, k))), row, "{n} mod {}", M::get());
    }
}

#[test]
fn stirling_bell_and_bernoulli_numbers() {
    let (first, second) = (triangle(|n, _| -Mint::new(n)), triangle(|_, k| Mint::new(k)));
    let (binomials, bernoulli) = (triangle(|_, _| Mint::new(1)), bernoulli_numbers(LEN));
    for n in 0..LEN {
        assert_eq!(stirling_first_row(n), first[n][..=n]);
        assert_eq!(stirling_second_row(n), second[n][..=n]);
        assert!(first.iter().map(|row| row[n]).eq(stirling_first_column(n, LEN)));
        assert!(second.iter().map(|row| row[n]).eq(stirling_second_column(n, LEN)));
        assert!(second[..n].iter().map(|row| row.iter().sum::<Mint>()).eq(bell_numbers(n)));
        assert_eq!(
            (0..n).map(|k| binomials[n][k] * bernoulli[k]).sum::<Mint>(),
            Mint::new(u32::from(n == 1))
        );
        let by_fixed_points =
            derangements::<Mint>(n + 1).into_iter().zip(&binomials[n]).map(|(d, ways)| d * ways);
        assert_eq!(by_fixed_points.sum::<Mint>(), (1..=n).product());
    }
}

fn modulo_a_prime<const P: u32>() {
    let (first, second) =
        (StirlingFirstModPrime::<Fixed<P>>::new(), StirlingSecondModPrime::<Fixed<P>>::new());
    holds(triangle(|n, _| -ModInt::new(n)), |n, k| first.get(n, k));
    holds(triangle(|_, k| ModInt::new(k)), |n, k| second.get(n, k));
    for step in [1, 2, 3, 9] {
        let factorials = LargeFactorials::<Fixed<P>>::with_step(step);
        assert!((0..=u64::from(P)).all(|n| factorials.get(n) == (1..=n).product()), "{step} {P}");
    }
}

fn modulo_anything<const M: u32>() {
    let binomials = BinomialsModulo::new(M);
    holds(triangle(|_, _| ModInt::<M>::new(1)), |n, k| binomials.get(n, k).into());
}

#[test]
fn small_moduli() {
    modulo_a_prime::<2>();
    modulo_a_prime::<3>();
    modulo_a_prime::<7>();
    modulo_a_prime::<251>();
    modulo_anything::<1>();
    modulo_anything::<4>();
    modulo_anything::<125>();
    modulo_anything::<2016>();
    for q in (0..61).map(ModInt::<61>::new) {
        let table = QBinomials::up_to(LEN, q);
        holds(triangle(|_, k| q.pow(k as u64)), |n, k| table.get(n as usize, k as usize));
    }
}

#[test]
fn sums_and_subsequences() {
    let mut partitions = vec![Mint::new(0); LEN];
    partitions[0] += 1;
    (1..LEN).for_each(|part| {
        (part..LEN).for_each(|n| partitions[n] = partitions[n] + partitions[n - part])
    });
    assert!((0..LEN).all(|len| partition_numbers(len) == partitions[..len]));

    let mut random = Rng::new(1);
    for len in 0..30 {
        let items = random.vec(len % 9, 0..6);
        let subset = |mask: usize| {
            Vec::from_iter((0..items.len()).filter(|i| (mask >> i) & 1 == 1).map(|i| items[i]))
        };
        let subsets: Vec<Vec<usize>> = (0..1 << items.len()).map(subset).collect();
        let count =
            |sum| Mint::new(subsets.iter().filter(|it| it.iter().sum::<usize>() == sum).count());
        assert!((0..len).map(count).eq(count_subset_sums(&items, len)));
        assert_eq!(count_subsequences::<usize>(&items), BTreeSet::from_iter(&subsets).len());
    }
}

#[test]
fn monotone_sequences() {
    let mut random = Rng::new(1);
    for _ in 0..60 {
        let (len, slack) = (*random.pick(&[0, 1, 5, 70, 200]), *random.pick(&[0, 3, 100, 250]));
        let mut centres = random.vec(len, 0..300usize);
        centres.sort_unstable();
        let around = |centre: &usize| {
            centre.saturating_sub(slack + random.range(0..4))..centre + slack + random.range(0..4)
        };
        let ranges: Vec<_> = centres.iter().map(around).collect();
        let mut at_most = vec![Mint::new(1); 600];
        for range in &ranges {
            let mut sum = Mint::new(0);
            for (x, count) in at_most.iter_mut().enumerate() {
                sum += *count * u32::from(range.contains(&x));
                *count = sum;
            }
        }
        assert_eq!(count_monotone_sequences(&ranges), at_most[599]);
    }
}

#[test]
fn large_factorials_take_long_steps() {
    let (factorials, mut plain) = (LargeFactorials::<Fixed<10_007>>::with_step(70), ModInt::new(1));
    for n in 1..10_007u64 {
        plain *= n;
        assert_eq!(factorials.get(n), plain);
    }
}
