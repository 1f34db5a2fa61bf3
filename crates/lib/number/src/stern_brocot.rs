//! The Stern–Brocot tree, which holds each positive fraction once, in order.

use std::cmp::Ordering;

/// A node of the Stern–Brocot tree. Fractions are pairs of a numerator and a denominator.
///
/// A path is a list of runs: `Less` for steps to the left or `Greater` for steps to the right, and
/// how many. A fraction of numbers up to n has O(log n) runs, and each method takes that long.
///
/// ```
/// use algo_number::SternBrocot;
/// use std::cmp::Ordering::{Greater, Less};
///
/// assert!(SternBrocot::path((3, 7)).eq([(Less, 2), (Greater, 2)]));
/// assert_eq!(SternBrocot::ancestor((3, 7), 2).unwrap().fraction(), (1, 3));
/// assert_eq!(SternBrocot::approximate((314, 100), 30), [(25, 8), (22, 7)]);
/// ```
#[doc(alias = "Farey sequence")]
#[doc(alias = "continued fraction")]
#[doc(alias = "rational approximation")]
#[doc(alias = "스턴-브로코 트리")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SternBrocot {
    /// The fractions below this node lie strictly between these two. Infinity is (1, 0).
    pub bounds: [(u64, u64); 2],
}

impl SternBrocot {
    /// The node of 1 / 1.
    pub const ROOT: Self = Self { bounds: [(0, 1), (1, 0)] };

    /// Returns the runs that lead from the root to `fraction`, which need not be reduced.
    ///
    /// # Panics
    /// If one of its numbers is 0.
    #[track_caller]
    pub fn path((mut a, mut b): (u64, u64)) -> impl Iterator<Item = (Ordering, u64)> {
        assert!(a > 0 && b > 0, "{a} / {b} is not a positive fraction");
        std::iter::from_fn(move || {
            let side = a.cmp(&b);
            let (larger, smaller) = if side.is_lt() { (&mut b, a) } else { (&mut a, b) };
            let steps = (*larger - 1) / smaller;
            *larger -= steps * smaller;
            side.is_ne().then_some((side, steps))
        })
    }

    /// Returns the node at the end of `path`.
    pub fn from_path(path: impl IntoIterator<Item = (Ordering, u64)>) -> Self {
        path.into_iter().fold(Self::ROOT, |node, (side, steps)| node.descend(side, steps))
    }

    /// Returns the node's own fraction, which is reduced, in O(1).
    pub fn fraction(self) -> (u64, u64) {
        let [low, high] = self.bounds;
        (low.0 + high.0, low.1 + high.1)
    }

    /// Returns the node that is `steps` further down on one side, in O(1).
    pub fn descend(mut self, side: Ordering, steps: u64) -> Self {
        let (moved, kept) = (usize::from(side.is_lt()), self.bounds[usize::from(side.is_gt())]);
        if side.is_ne() {
            self.bounds[moved].0 += steps * kept.0;
            self.bounds[moved].1 += steps * kept.1;
        }
        self
    }

    /// Returns the node `depth` steps from the root on the way to `fraction`, if that is so deep.
    #[track_caller]
    pub fn ancestor(fraction: (u64, u64), mut depth: u64) -> Option<Self> {
        let node = Self::from_path(Self::path(fraction).map(|(side, steps)| {
            let taken = steps.min(depth);
            depth -= taken;
            (side, taken)
        }));
        (depth == 0).then_some(node)
    }

    /// Returns the lowest common ancestor of two fractions: the simplest one between them.
    #[track_caller]
    pub fn lca(a: (u64, u64), b: (u64, u64)) -> Self {
        let mut node = Self::ROOT;
        for (a, b) in Self::path(a).zip(Self::path(b)).take_while(|(a, b)| a.0 == b.0) {
            node = node.descend(a.0, a.1.min(b.1));
            if a != b {
                break;
            }
        }
        node
    }

    /// Returns the nearest fractions at or below and at or above `fraction` whose numbers are at
    /// most `limit`. Where there is none, it is (0, 1) or (1, 0).
    ///
    /// # Panics
    /// If `limit` or one of the fraction's numbers is 0.
    #[track_caller]
    pub fn approximate(fraction: (u64, u64), limit: u64) -> [(u64, u64); 2] {
        assert!(limit > 0, "the limit must be positive");
        let mut node = Self::ROOT;
        for (side, steps) in Self::path(fraction) {
            let [moved, kept] =
                [side.is_lt(), side.is_gt()].map(|is_high| node.bounds[usize::from(is_high)]);
            let room =
                |moved: u64, kept: u64| (limit - moved).checked_div(kept).unwrap_or(u64::MAX);
            let allowed = room(moved.0, kept.0).min(room(moved.1, kept.1));
            node = node.descend(side, steps.min(allowed));
            if allowed < steps {
                return node.bounds;
            }
        }
        let (a, b) = node.fraction();
        if a.max(b) <= limit { [(a, b); 2] } else { node.bounds }
    }
}
