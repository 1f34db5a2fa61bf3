//! Powers of a matrix A of residues, by way of its Frobenius form.
//!
//! A chain v, vA, vA², ... ends when a polynomial f(A) takes v to zero. On the chain, A acts as x
//! does modulo f. So in a basis of such chains, a power of A is a few powers of x.

use crate::Matrix;
use algo_algebra::Ring;
use algo_modint::{Modular, Modulus};
use algo_random::{Random, Rng};

/// Returns `a` to the power `exponent`, in O(n³ + n² log exponent), or `None` if it finds no basis.
///
/// Chains start at random vectors and are checked, so a result is always exact. Under a prime p, the
/// chance of `None` is at most 2n / p.
pub(crate) fn power<M: Modulus>(
    a: &Matrix<Modular<M>>,
    exponent: u64,
    random: &mut Rng,
) -> Option<Matrix<Modular<M>>> {
    let n = a.height();
    let mut basis = Basis { columns: a.transposed(), vectors: Vec::new(), echelon: Vec::new() };
    let (mut in_basis, mut chains) = (Matrix::zero(n, n), Vec::new());
    while basis.vectors.len() < n {
        let first = basis.vectors.len();
        let mut start: Vec<_> = (0..n).map(|_| Modular::raw(random.range(0..M::get()))).collect();
        let mut relation = basis.add_chain(start.clone())?;
        let is_closed = |relation: &[Modular<M>]| relation[..first].iter().all(|x| x.is_zero());
        if !is_closed(&relation) {
            // f(A) takes the start into earlier chains: to multiples of f, if those were as long as
            // can be. Then adding the quotients to the start closes the chain.
            let (earlier, f) = relation.split_at_mut(first);
            for &(from, to) in &chains {
                let quotient = divide(&mut earlier[from..to], f);
                for (&factor, vector) in quotient.iter().zip(&basis.vectors[from..]) {
                    Ring::subtract_scaled(&mut start, vector, -factor);
                }
            }
            basis.vectors.truncate(first);
            basis.echelon.truncate(first);
            relation = basis.add_chain(start).filter(|relation| is_closed(relation))?;
        }
        let (f, end) = (&relation[first..], basis.vectors.len());
        if end == first {
            return None;
        }
        let mut row = power_of_x(exponent, f);
        for i in first..end {
            in_basis.row_mut(i)[first..end].copy_from_slice(&row);
            row.insert(0, Modular::raw(0));
            row = remainder(row, f);
        }
        chains.push((first, end));
    }
    Some(basis.inverse() * (in_basis * Matrix::from_rows(basis.vectors)))
}

struct Basis<M> {
    /// The transpose of A.
    columns: Matrix<Modular<M>>,
    vectors: Vec<Vec<Modular<M>>>,
    /// Each row's pivot, and the row: n entries, of which the pivot is the first that is not 0 and
    /// is 1, and then the combination of `vectors` that they are.
    echelon: Vec<(usize, Vec<Modular<M>>)>,
}

impl<M: Modulus> Basis<M> {
    /// Adds the chain from `vector` for as long as it is independent. Returns the combination of all
    /// vectors and the next one that is zero, or `None` if a pivot has no inverse.
    fn add_chain(&mut self, mut vector: Vec<Modular<M>>) -> Option<Vec<Modular<M>>> {
        let (n, zero) = (vector.len(), Modular::raw(0));
        loop {
            let mut row = vector.clone();
            row.resize(n + self.vectors.len(), zero);
            row.push(Modular::new(1));
            for (pivot, other) in &self.echelon {
                let factor = row[*pivot];
                Ring::subtract_scaled(&mut row[*pivot..], &other[*pivot..], factor);
            }
            let Some(pivot) = row[..n].iter().position(|&x| x != zero) else {
                return Some(row.split_off(n));
            };
            let inverse = row[pivot].checked_inv()?;
            row.iter_mut().for_each(|x| *x *= inverse);
            self.echelon.push((pivot, row));
            let next = self.columns.rows().map(|it| Ring::dot_product(it, &vector)).collect();
            self.vectors.push(std::mem::replace(&mut vector, next));
        }
    }

    /// The inverse of the matrix of all n vectors, by back substitution.
    fn inverse(&mut self) -> Matrix<Modular<M>> {
        let n = self.vectors.len();
        let mut inverse = Matrix::zero(n, n);
        self.echelon.sort_unstable_by_key(|&(pivot, _)| pivot);
        while let Some((pivot, mut row)) = self.echelon.pop() {
            row.resize(2 * n, Modular::raw(0));
            let (entries, combination) = row.split_at_mut(n);
            for (later, &factor) in entries.iter().enumerate().skip(pivot + 1) {
                Ring::subtract_scaled(combination, inverse.row(later), factor);
            }
            inverse.row_mut(pivot).copy_from_slice(combination);
        }
        inverse
    }
}

/// Divides `g` by the monic `f`. Leaves the remainder at its start, and returns the quotient.
fn divide<'a, T: Ring>(g: &'a mut [T], f: &[T]) -> &'a [T] {
    let degree = (f.len() - 1).min(g.len());
    for top in (degree..g.len()).rev() {
        let factor = g[top];
        T::subtract_scaled(&mut g[top - degree..top], f, factor);
    }
    &g[degree..]
}

fn remainder<T: Ring>(mut g: Vec<T>, f: &[T]) -> Vec<T> {
    divide(&mut g, f);
    g.resize(f.len() - 1, T::zero());
    g
}

/// x^`exponent` modulo the monic `f`.
fn power_of_x<T: Ring>(exponent: u64, f: &[T]) -> Vec<T> {
    let mut power = remainder(vec![T::one()], f);
    for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
        let mut square = vec![T::zero(); 2 * power.len()];
        for (&factor, shift) in power.iter().zip((exponent >> bit) as usize % 2..) {
            T::subtract_scaled(&mut square[shift..], &power, T::zero() - factor);
        }
        power = remainder(square, f);
    }
    power
}

#[cfg(test)]
mod tests {
    use super::*;
    use algo_modint::Fixed;

    /// Counts the powers that were found, of 60 matrices whose eigenvalues repeat.
    fn found<const P: u32>() -> usize {
        let mut random = Rng::new(1);
        let mut is_found = |round: usize| {
            let n = 1 + round % 12;
            let mut a: Matrix<Modular<Fixed<P>>> = Matrix::from_fn(n, n, |i, j| match round % 3 {
                0 => random.range(0..P).into(),
                _ if i == j => random.range(0..round % 3).into(),
                _ => u8::from(j == i + 1 && random.range(0..3) > 0).into(),
            });
            for _ in 0..n * n {
                let (mut shear, i, j) =
                    (Matrix::identity(n), random.range(0..n), random.range(0..n));
                if i != j {
                    shear[(i, j)] = random.range(0..P).into();
                    a = &shear * a;
                    shear[(i, j)] = -shear[(i, j)];
                    a *= shear;
                }
            }
            let exponent = *random.pick(&[0, 1, 2, 5, 1 << 40, u64::MAX]);
            let expected = a.times_power(Matrix::identity(n), exponent);
            power(&a, exponent, &mut random).map(|power| assert_eq!(power, expected)).is_some()
        };
        (0..60).filter(|&round| is_found(round)).count()
    }

    #[test]
    fn a_power_that_is_found_is_that_of_repeated_squaring() {
        assert_eq!([found::<998_244_353>(), found::<4_294_967_291>(), found::<1>()], [60, 60, 0]);
        for count in [found::<2>(), found::<5>(), found::<35>()] {
            assert!((1..60).contains(&count));
        }
    }
}
