//! Weighted counts of perfect matchings.

use crate::{Entry, Matrix};
use algo_algebra::Ring;

impl<T: Entry + Ring> Matrix<T> {
    /// Returns the sum, over the ways to pair up the indices of a symmetric matrix, of the product
    /// of the pairs' entries, in O(n² 2^(n/2)) time and O(n 2^(n/2)) memory.
    ///
    /// # Panics
    /// If the matrix is not square.
    ///
    /// ```
    /// assert_eq!(algo_matrix::Matrix::from_fn(6, 6, |_, _| 1).hafnian(), 15);
    /// ```
    #[doc(alias = "count perfect matchings")]
    #[doc(alias = "하프니안")]
    #[track_caller]
    pub fn hafnian(&self) -> T {
        let n = self.side();
        if n % 2 == 1 {
            return T::zero();
        }
        // With the twins 2i and 2i + 1 joined too, a matching is a set of cycles. Each is walked from
        // the lowest twins not yet used, which join the set only when it closes.
        let sets = 1usize << (n / 2);
        let (mut closed, mut open) = (vec![T::zero(); sets], vec![T::zero(); sets * n]);
        let mut arrivals = vec![T::zero(); n];
        closed[0] = T::one();
        for set in 0..sets - 1 {
            let start = set.trailing_ones() as usize;
            open[set * n + 2 * start] = closed[set];
            arrivals.fill(T::zero());
            for (end, &ways) in open[set * n..][..n].iter().enumerate() {
                if ways != T::zero() {
                    T::subtract_scaled(&mut arrivals, self.row(end), T::zero() - ways);
                }
            }
            closed[set | (1 << start)] += arrivals[2 * start + 1];
            for next in (2 * start + 2..n).filter(|next| (set >> (next / 2)) & 1 == 0) {
                open[(set | (1 << (next / 2))) * n + (next ^ 1)] = arrivals[next];
            }
        }
        closed[sets - 1]
    }
}
