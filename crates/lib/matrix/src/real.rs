//! Gaussian elimination on floats.
//!
//! ```
//! use algo_matrix::{Matrix, solve_real};
//!
//! let a = Matrix::from_rows([[0.0, 2.0], [4.0, 1.0]]);
//! assert_eq!(solve_real(&a, &[6.0, 5.0], 1e-9), Some((vec![0.5, 3.0], 2)));
//! ```

use crate::Matrix;

/// Solves `a` · x = `right` on floats, by elimination with partial pivoting, in O(nm · min(n, m)).
///
/// Returns one solution, with 0 for each free unknown, and the rank; or `None` if there is none.
/// Each equation is scaled so that its largest coefficient is 1, and from then on what is within
/// `tolerance` of zero counts as zero. For exact answers, use `Matrix<Fraction>::solve`.
///
/// # Panics
/// Unless `right` has one entry a row.
#[doc(alias = "Gaussian elimination")]
#[doc(alias = "Gauss-Jordan")]
#[doc(alias = "가우스 소거법")]
#[track_caller]
pub fn solve_real(a: &Matrix<f64>, right: &[f64], tolerance: f64) -> Option<(Vec<f64>, usize)> {
    assert_eq!(right.len(), a.height(), "the vector does not fit the matrix");
    let scaled = |(row, last): (&[f64], &f64)| {
        let largest = row.iter().fold(0.0, |largest, x| x.abs().max(largest));
        let scale = if largest > 0.0 { largest } else { 1.0 };
        row.iter().chain([last]).map(|x| x / scale).collect()
    };
    let mut rows: Vec<Vec<f64>> = a.rows().zip(right).map(scaled).collect();
    let (width, mut pivots) = (a.width(), Vec::new());
    for column in 0..width {
        let (rank, size) = (pivots.len(), |row: usize| rows[row][column].abs());
        let largest = (rank..rows.len()).max_by(|&i, &j| size(i).total_cmp(&size(j)));
        let Some(best) = largest.filter(|&row| size(row) > tolerance) else { continue };
        rows.swap(rank, best);
        let pivot: Vec<f64> = rows[rank].iter().map(|x| x / rows[rank][column]).collect();
        for row in &mut rows {
            let factor = row[column];
            row.iter_mut().zip(&pivot).skip(column).for_each(|(x, y)| *x -= factor * y);
        }
        rows[rank] = pivot;
        pivots.push(column);
    }
    let mut solution = vec![0.0; width];
    pivots.iter().zip(&rows).for_each(|(&column, row)| solution[column] = row[width]);
    let scale = solution.iter().fold(1.0, |largest, x| x.abs().max(largest));
    let holds = rows[pivots.len()..].iter().all(|row| row[width].abs() <= tolerance * scale);
    holds.then_some((solution, pivots.len()))
}
