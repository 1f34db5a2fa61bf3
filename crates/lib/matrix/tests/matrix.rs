//! Matrices against their definitions; elimination against trying every vector modulo 3.

use algo_matrix::{Entry, Matrix};
use algo_modint::ModInt;
use algo_random::{Random, Rng};
use std::collections::HashSet;
use std::num::Wrapping;

type Trit = ModInt<3>;

fn matrix<T: Entry + algo_algebra::Ring>(
    random: &mut Rng,
    height: usize,
    width: usize,
) -> Matrix<T> {
    Matrix::from_fn(height, width, |_, _| T::from_count(random.range(..)))
}

fn arithmetic_is_as_defined<T: Entry + algo_algebra::Ring + std::fmt::Debug>() {
    let mut random = Rng::new(1);
    for _ in 0..60 {
        let [n, m, k] = [(); 3].map(|()| *random.pick(&[0, 1, 2, 4, 5, 8, 9, 19]));
        let (a, b) = (matrix::<T>(&mut random, n, m), matrix(&mut random, m, k));
        let entry = |i, j| (0..m).fold(T::zero(), |sum, x| sum + a[(i, x)] * b[(x, j)]);
        let product = Matrix::from_fn(n, k, entry);
        assert_eq!(&a * &b, product);
        for i in 0..n {
            assert_eq!(b.apply_to_row(a.row(i)), product.row(i));
            assert_eq!(b.transposed().apply_to_column(a.row(i)), product.row(i));
        }
        let other = matrix(&mut random, n, m);
        assert_eq!(&a + &other, Matrix::from_fn(n, m, |i, j| a[(i, j)] + other[(i, j)]));
        assert_eq!(&(&a + &other) - &other, a);
        let (square, exponent) = (matrix(&mut random, m, m), random.range(0..7));
        let expected = (0..exponent).fold(a.clone(), |left, _| &left * &square);
        assert_eq!(&a * &square.pow(exponent), expected);
        assert_eq!(square.times_power(a, exponent), expected);
    }
}

#[test]
fn sums_products_and_powers() {
    arithmetic_is_as_defined::<Wrapping<u64>>();
    arithmetic_is_as_defined::<ModInt<1>>();
    arithmetic_is_as_defined::<ModInt<998_244_353>>();
    arithmetic_is_as_defined::<ModInt<{ u32::MAX }>>();
    assert_eq!(Matrix::from_rows([[2u64]]).pow(63)[(0, 0)], 1 << 63);
    assert_eq!(Matrix::from_rows([[-1]]).pow(u64::MAX)[(0, 0)], -1);
}

fn all_vectors(len: usize) -> impl Iterator<Item = Vec<Trit>> {
    let digits = move |code| (0..len as u32).map(|i| Trit::new(code / 3u32.pow(i))).collect();
    (0..3u32.pow(len as u32)).map(digits)
}

#[test]
fn solve_describes_every_solution_once() {
    let mut random = Rng::new(2);
    for round in 0..500 {
        let (height, width) = (round % 5, round / 5 % 5);
        let (a, right) = (matrix(&mut random, height, width), matrix(&mut random, 1, height));
        let images: HashSet<_> = all_vectors(width).map(|x| a.apply_to_column(&x)).collect();
        assert_eq!(images.len(), 3usize.pow(a.rank() as u32));
        let expected: HashSet<_> =
            all_vectors(width).filter(|x| a.apply_to_column(x) == right.row(0)).collect();
        let mut found = Vec::new();
        if let Some(all) = a.solve(right.row(0)) {
            let free = all.kernel.len();
            let basis = Matrix::from_rows(all.kernel.into_iter().chain([all.particular]));
            found.extend(
                all_vectors(free).map(|c| basis.apply_to_row(&[c, vec![1.into()]].concat())),
            );
        }
        assert_eq!(found.len(), expected.len());
        assert_eq!(HashSet::from_iter(found), expected);
    }
}

fn by_minors(a: &Matrix<Trit>) -> Trit {
    let Some(n) = a.height().checked_sub(1) else { return Trit::new(1) };
    let minor = |skip| Matrix::from_fn(n, n, |i, j| a[(i + 1, j + usize::from(j >= skip))]);
    (0..=n).map(|j| Trit::new(-1).pow(j as u64) * a[(0, j)] * by_minors(&minor(j))).sum()
}

#[test]
fn determinants_and_inverses() {
    let mut random = Rng::new(3);
    for n in (0..300).map(|round| round % 6) {
        let a = matrix(&mut random, n, n);
        assert_eq!(a.determinant(), by_minors(&a));
        let expected = (by_minors(&a).val() != 0).then(|| Matrix::identity(n));
        assert_eq!(a.inverse().map(|inverse| &a * &inverse), expected);
    }
}

#[test]
#[should_panic(expected = "shapes do not fit")]
fn a_product_needs_fitting_shapes() {
    let _ = &Matrix::<Trit>::zero(2, 3) * &Matrix::zero(2, 3);
}

#[test]
fn a_large_power_is_that_of_repeated_squaring_under_any_modulus() {
    fn check<const P: u32>() {
        let a = matrix::<ModInt<P>>(&mut Rng::new(1), 24, 24);
        assert_eq!(a.pow(1 << 20 | 5), a.times_power(Matrix::identity(24), 1 << 20 | 5));
    }
    check::<998_244_353>();
    check::<1000>();
}
