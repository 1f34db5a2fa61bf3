//! The convex hull trick, for lines that come in order of slope.
//!
//! Verified by `boj/13263`.
//!
//! ```
//! let mut lowest = algo_dp::MonotoneHull::new();
//! lowest.add_line(2, 0);
//! lowest.add_line(-1, 6);
//! assert_eq!([1, 5].map(|x| lowest.min_at(x)), [Some(2), Some(1)]);
//! ```

/// The least of some lines at any x, where slopes never rise: adding takes amortised O(1) and
/// asking O(log n). For maxima, negate lines and answers; for any order, use `LiChaoTree`.
#[doc(alias = "CHT")]
#[doc(alias = "convex hull trick")]
#[doc(alias = "볼록 껍질을 이용한 최적화")]
#[doc(alias = "컨벡스 헐 트릭")]
#[derive(Clone, Debug, Default)]
pub struct MonotoneHull {
    /// Each line's slope and intercept, after the least x at which it is the lowest.
    pieces: Vec<(i128, i64, i64)>,
}

impl MonotoneHull {
    /// Starts with no line.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the line `slope * x + intercept`.
    ///
    /// # Panics
    /// If `slope` is greater than the one before.
    #[track_caller]
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        while let Some(&(start, last_slope, last_intercept)) = self.pieces.last() {
            assert!(slope <= last_slope, "slopes must not rise: {slope} follows {last_slope}");
            let above = i128::from(intercept) - i128::from(last_intercept);
            if slope < last_slope {
                let takes_over = above.div_euclid(i128::from(last_slope) - i128::from(slope)) + 1;
                if takes_over > start {
                    return self.pieces.push((takes_over, slope, intercept));
                }
            } else if above >= 0 {
                return;
            }
            self.pieces.pop();
        }
        self.pieces.push((i128::MIN, slope, intercept));
    }

    /// Returns the least value at `x`, unless there is no line.
    ///
    /// # Panics
    /// If it does not fit an `i64`.
    #[track_caller]
    pub fn min_at(&self, x: i64) -> Option<i64> {
        let started = self.pieces.partition_point(|piece| piece.0 <= x.into());
        let &(_, slope, intercept) = self.pieces[..started].last()?;
        let least = i128::from(slope) * i128::from(x) + i128::from(intercept);
        Some(least.try_into().expect("the least value overflows"))
    }
}
