//! Determinants where elimination by division does not serve.

use crate::Matrix;
use algo_algebra::Ring;
use algo_modint::{Modular, Modulus};
use algo_poly::find_recurrence;
use algo_random::{Random, Rng};

impl<M: Modulus> Matrix<Modular<M>> {
    /// Returns the determinant under any modulus m, prime or not, in O(n³ + n² log m).
    ///
    /// # Panics
    /// If the matrix is not square.
    ///
    /// ```
    /// use algo_modint::ModInt;
    ///
    /// let a = algo_matrix::Matrix::from_rows([[2, 1], [3, 4]].map(|row| row.map(ModInt::<6>::new)));
    /// assert_eq!(a.determinant_any_modulus(), ModInt::new(5));
    /// ```
    #[doc(alias = "determinant with a composite modulus")]
    #[doc(alias = "행렬식")]
    #[track_caller]
    pub fn determinant_any_modulus(&self) -> Modular<M> {
        let mut rows: Vec<Vec<_>> = (0..self.side()).map(|i| self.row(i).to_vec()).collect();
        let mut product = Modular::new(1);
        for column in 0..rows.len() {
            let (done, below) = rows.split_at_mut(column + 1);
            let pivot = &mut done[column];
            for row in below {
                // Euclid's algorithm, on two rows. The pivot only ever shrinks.
                loop {
                    let quotient = row[column].val().checked_div(pivot[column].val()).unwrap_or(0);
                    Modular::subtract_scaled(&mut row[column..], &pivot[column..], quotient.into());
                    if row[column].val() == 0 {
                        break;
                    }
                    std::mem::swap(pivot, row);
                    product = -product;
                }
            }
            product *= pivot[column];
        }
        product
    }
}

/// Returns the determinant of the n×n matrix with the k `entries` (row, column, value), in
/// O(n (n + k)) expected, by Wiedemann's method. The modulus must be a prime well above n².
///
/// # Panics
/// If an entry lies outside the matrix.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// let entries = [(0, 1, Mint::new(2)), (1, 0, Mint::new(3))];
/// assert_eq!(algo_matrix::sparse_determinant(2, &entries), Mint::new(-6));
/// ```
#[doc(alias = "Wiedemann")]
#[doc(alias = "black box linear algebra")]
#[doc(alias = "희소 행렬식")]
#[track_caller]
pub fn sparse_determinant<M: Modulus>(
    n: usize,
    entries: &[(usize, usize, Modular<M>)],
) -> Modular<M> {
    assert!(
        entries.iter().all(|&(row, column, _)| row.max(column) < n),
        "an entry is out of range"
    );
    let mut random = Rng::from_entropy();
    loop {
        // With its rows scaled at random, a regular matrix has a minimal polynomial of degree n.
        let [scales, left, mut right] = [(); 3]
            .map(|()| Vec::from_iter((0..n).map(|_| Modular::<M>::new(random.range(1..M::get())))));
        let scaled: Vec<_> =
            entries.iter().map(|&(i, j, x)| (i, j, u64::from((x * scales[i]).val()))).collect();
        let (mut terms, mut sums) = (Vec::with_capacity(2 * n), vec![0u128; n]);
        for _ in 0..2 * n {
            terms.push(Modular::dot_product(&left, &right));
            scaled
                .iter()
                .for_each(|&(i, j, x)| sums[i] += u128::from(x * u64::from(right[j].val())));
            right.iter_mut().zip(&mut sums).for_each(|(x, sum)| *x = std::mem::take(sum).into());
        }
        let recurrence = find_recurrence(&terms);
        let last = recurrence.last().map_or(Modular::new(-1), |&last| last);
        if recurrence.len() == n || last.val() == 0 {
            return if n % 2 == 1 { last } else { -last } / scales.iter().product::<Modular<M>>();
        }
    }
}
