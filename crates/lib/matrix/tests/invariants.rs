//! The determinant's relatives against their expansions, and bit matrices against plain ones.

use algo_matrix::*;
use algo_modint::{ModInt, Modular, Modulus};
use algo_random::{Random, Rng};
use std::collections::BTreeSet;

fn small<const P: u32>(random: &mut Rng, height: usize, width: usize) -> Matrix<ModInt<P>> {
    Matrix::from_fn(height, width, |_, _| ModInt::new(random.range(-2..=2)))
}

fn cofactor<M: Modulus>(a: &Matrix<Modular<M>>, row: usize, column: usize) -> Modular<M> {
    let n = a.height() - 1;
    let minor =
        Matrix::from_fn(n, n, |i, j| a[(i + usize::from(i >= row), j + usize::from(j >= column))]);
    expanded(&minor) * Modular::new(-1).pow((row + column) as u64)
}

fn expanded<M: Modulus>(a: &Matrix<Modular<M>>) -> Modular<M> {
    (0..a.height()).map(|j| a[(0, j)] * cofactor(a, 0, j)).sum::<Modular<M>>()
        + u32::from(a.height() == 0)
}

/// The Pfaffian for a `sign` of -1, and the hafnian for 1.
fn matchings(a: &Matrix<ModInt<7>>, left: &[usize], sign: ModInt<7>) -> ModInt<7> {
    let [first, rest @ ..] = left else { return ModInt::new(1) };
    let with = |k: usize| {
        matchings(a, &[&rest[..k], &rest[k + 1..]].concat(), sign) * a[(*first, rest[k])]
    };
    (0..rest.len()).map(|k| with(k) * sign.pow(k as u64)).sum()
}

#[test]
fn determinants_and_their_relatives() {
    let mut random = Rng::new(1);
    for n in (0..200).map(|round| round % 6) {
        let a = small::<7>(&mut random, n, n);
        assert_eq!(a.adjugate(), Matrix::from_fn(n, n, |i, j| cofactor(&a, j, i)));
        let polynomial = a.characteristic_polynomial();
        for x in (0..7).map(ModInt::new) {
            let shifted = Matrix::from_fn(n, n, |i, j| x * u32::from(i == j) - a[(i, j)]);
            assert_eq!(algo_poly::evaluate(&polynomial, x), shifted.determinant());
        }
        let a = small::<12>(&mut random, n, n);
        assert_eq!(a.determinant_any_modulus(), expanded(&a));
        let a = small::<998_244_353>(&mut random, n, n);
        let entries = Vec::from_iter((0..n * n).map(|at| (at / n, at % n, a.cells()[at])));
        assert_eq!(sparse_determinant(n, &entries), expanded(&a));

        let (a, all) = (small(&mut random, n + 3, n + 3), Vec::from_iter(0..n + 3));
        let (symmetric, antisymmetric) = (&a + &a.transposed(), &a - &a.transposed());
        assert_eq!(symmetric.hafnian(), matchings(&symmetric, &all, ModInt::new(1)));
        assert_eq!(antisymmetric.pfaffian(), matchings(&antisymmetric, &all, ModInt::new(-1)));
    }
}

#[test]
fn bit_matrices() {
    let bits = |a: &Matrix<ModInt<2>>| {
        BitMatrix::from_fn(a.height(), a.width(), |i, j| a[(i, j)].val() == 1)
    };
    let flags = |x: &[ModInt<2>]| Vec::from_iter(x.iter().map(|x| x.val() == 1));
    let mut random = Rng::new(1);
    for _ in 0..120 {
        let [n, m, k] = [(); 3].map(|()| *random.pick(&[0, 1, 9, 9, 20, 70]));
        let (a, b) = (small(&mut random, n, m), small(&mut random, m, k));
        assert_eq!(&bits(&a) * &bits(&b), bits(&(&a * &b)));
        for a in [&a * &b, a] {
            assert_eq!(bits(&a).rank(), a.rank());
            if a.width() == n {
                assert_eq!(bits(&a).inverse(), a.inverse().as_ref().map(bits));
            }
            let right = small(&mut random, n, 1).cells().to_vec();
            let expected = a.solve(&right).map(|all| Solutions {
                particular: flags(&all.particular),
                kernel: all.kernel.iter().map(|x| flags(x)).collect(),
            });
            assert_eq!(bits(&a).solve(&flags(&right)), expected);
        }
    }
}

#[test]
fn spans_meet_in_their_common_members() {
    let span = |vectors: &[u64]| {
        vectors
            .iter()
            .fold(BTreeSet::from([0]), |span, x| span.iter().flat_map(|y| [*y, x ^ y]).collect())
    };
    let mut random = Rng::new(1);
    for len in 0..200 {
        let (a, b) = (random.vec(len % 7, 0..64), random.vec(len % 5, 0..64));
        let (basis, common) = (xor_span_intersection(&a, &b), &span(&a) & &span(&b));
        assert_eq!((1 << basis.len(), span(&basis)), (common.len(), common));
    }
}
