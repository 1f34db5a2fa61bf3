//! The closest pair of points, by divide and conquer.
//!
//! Verified by `library-checker/closest_pair`.

use crate::Point;
use algo_algebra::large_vec;

/// Returns the indices, lower first, of two points at the least distance, in O(n log² n) at worst, or
/// `None` if there are fewer than two. Points may coincide.
///
/// ```
/// use algo_geometry::{Point, closest_pair};
///
/// let points = [Point::new(0, 0), Point::new(9, 9), Point::new(1, 2)];
/// assert_eq!(closest_pair(&points), Some((0, 2)));
/// ```
#[doc(alias = "가장 가까운 두 점")]
pub fn closest_pair(points: &[Point]) -> Option<(usize, usize)> {
    let mut sorted = large_vec(points.len());
    sorted.extend(points.iter().copied().zip(0..));
    sorted.sort_unstable_by_key(|entry: &(Point, usize)| entry.0.x);
    let mut best = (i128::MAX, None);
    improve(&sorted, &mut Vec::new(), &mut best);
    best.1
}

/// Lowers the `best` squared distance and its pair by those among points that are sorted by x.
fn improve(
    sorted: &[(Point, usize)],
    strip: &mut Vec<(Point, usize)>,
    best: &mut (i128, Option<(usize, usize)>),
) {
    let is_near = |gap: i64, best: i128| i128::from(gap).pow(2) < best;
    let mut near = sorted;
    if sorted.len() > 24 {
        let (left, right) = sorted.split_at(sorted.len() / 2);
        improve(left, strip, best);
        improve(right, strip, best);
        let is_near = |entry: &&(Point, usize)| is_near(entry.0.x - right[0].0.x, best.0);
        let start = left.len() - left.iter().rev().take_while(is_near).count();
        near = &sorted[start..left.len() + right.iter().take_while(is_near).count()];
    }
    // Those on one side are the best distance apart, so only a few are near any one height.
    strip.clear();
    strip.extend(near);
    strip.sort_unstable_by_key(|entry| entry.0.y);
    for (i, &(point, index)) in strip.iter().enumerate() {
        let reach = best.0;
        for &(other, other_index) in
            strip[i + 1..].iter().take_while(|it| is_near(it.0.y - point.y, reach))
        {
            let distance = point.squared_distance(other);
            if distance < best.0 {
                *best = (distance, Some((index.min(other_index), index.max(other_index))));
            }
        }
    }
}
