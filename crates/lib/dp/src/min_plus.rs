//! Min-plus convolutions, which are quick where one side is convex or concave.
//!
//! Verified by `library-checker/min_plus_convolution_concave_arbitrary`.
//!
//! Each returns c with `c[k]` = the least `a[i] + b[k - i]`. That is empty if either side is.
//!
//! ```
//! use algo_dp::{min_plus_concave, min_plus_convex, min_plus_both_convex};
//!
//! assert_eq!(min_plus_both_convex(&[3, 1, 2], &[0, 5]), [3, 1, 2, 7]);
//! assert_eq!(min_plus_convex(&[3, 1, 2], &[0, 5, 0]), [3, 1, 2, 1, 2]);
//! assert_eq!(min_plus_concave(&[1, 3, 2], &[0, 5, 0]), [1, 3, 1, 3, 2]);
//! ```

use crate::monotone_minima;
use std::ops::Add;

/// Returns the min-plus convolution of two convex sequences, in O(n + m).
#[doc(alias = "Minkowski sum")]
#[doc(alias = "(min +) convolution")]
#[doc(alias = "민코프스키 합")]
pub fn min_plus_both_convex<T: Copy + Ord + Add<Output = T>>(a: &[T], b: &[T]) -> Vec<T> {
    let sum = |(i, j): (usize, usize)| Some((*a.get(i)? + *b.get(j)?, (i, j)));
    let next = |&(_, (i, j)): &(T, (usize, usize))| match (sum((i + 1, j)), sum((i, j + 1))) {
        (Some(first), Some(second)) => Some(if first.0 <= second.0 { first } else { second }),
        (first, second) => first.or(second),
    };
    std::iter::successors(sum((0, 0)), next).map(|(least, _)| least).collect()
}

/// Returns the min-plus convolution of a `convex` sequence with any other, in O((n + m) log(n + m)).
#[doc(alias = "tropical convolution")]
#[doc(alias = "max-plus convolution")]
pub fn min_plus_convex<T: Copy + Ord + Add<Output = T>>(convex: &[T], b: &[T]) -> Vec<T> {
    if convex.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let entry = |k: usize, j: usize| convex.get(k.wrapping_sub(j)).map(|&x| x + b[j]);
    // A column outside the band loses to any inside it.
    let best = monotone_minima(convex.len() + b.len() - 1, b.len(), |k, j| entry(k, j).ok_or(()));
    best.into_iter().enumerate().map(|(k, j)| convex[k - j] + b[j]).collect()
}

/// Returns the min-plus convolution of a `concave` sequence with any other, in O(n + m log n).
pub fn min_plus_concave<T: Copy + Ord + Add<Output = T>>(concave: &[T], b: &[T]) -> Vec<T> {
    if concave.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let reversed = |values: &[T]| Vec::from_iter(values.iter().rev().copied());
    let (n, backwards, mut least) = (concave.len(), reversed(concave), Vec::new());
    // Within a block of b, one pass finds the sums up to its end, and one from behind the rest.
    for (block, start) in b.chunks(n).zip((0..).step_by(n)) {
        let later = first_sums(&backwards, &reversed(block), block.len() - 1).into_iter().rev();
        for (sum, k) in first_sums(concave, block, n).into_iter().chain(later).zip(start..) {
            match least.get_mut(k) {
                Some(known) => *known = sum.min(*known),
                None => least.push(sum),
            }
        }
    }
    least
}

/// The first `count` sums, no more than `concave` is long. A term of b can only lose to an earlier
/// one as k grows, so the candidates form a stack.
fn first_sums<T: Copy + Ord + Add<Output = T>>(concave: &[T], b: &[T], count: usize) -> Vec<T> {
    let sum = |j: usize, k: usize| concave[k - j] + b[j];
    // Each candidate, and the k before which it is the best.
    let mut stack: Vec<(usize, usize)> = Vec::new();
    let best = |k: usize| {
        while stack
            .last()
            .is_some_and(|&(j, end)| end <= k || k < b.len() && sum(k, end - 1) <= sum(j, end - 1))
        {
            stack.pop();
        }
        match stack.last() {
            None => stack.push((k, count)),
            Some(&(j, mut end)) if k < b.len() && sum(k, k) < sum(j, k) => {
                let mut wins = k;
                while wins + 1 < end {
                    let middle = (wins + end) / 2;
                    *if sum(k, middle) < sum(j, middle) { &mut wins } else { &mut end } = middle;
                }
                stack.push((k, end));
            }
            Some(_) => {}
        }
        sum(stack[stack.len() - 1].0, k)
    };
    (0..count).map(best).collect()
}
