//! The closest pair of points, by a sweep from left to right.
//!
//! Verified by `library-checker/closest_pair`.

use crate::Point;
use std::collections::BTreeSet;

/// Returns the indices, lower first, of two points at the least distance, in O(n log n), or `None`
/// if there are fewer than two. Points may coincide.
///
/// ```
/// use algo_geometry::{Point, closest_pair};
///
/// let points = [Point::new(0, 0), Point::new(9, 9), Point::new(1, 2)];
/// assert_eq!(closest_pair(&points), Some((0, 2)));
/// ```
#[doc(alias = "가장 가까운 두 점")]
pub fn closest_pair(points: &[Point]) -> Option<(usize, usize)> {
    let mut sorted: Vec<(Point, usize)> = points.iter().copied().zip(0..).collect();
    sorted.sort_unstable();
    let (mut best, mut pair) = (i128::MAX, None);
    // The points less than the best distance left of the sweep, by y. They are that far from each
    // other too, so only a few of them are near any one height.
    let mut strip: BTreeSet<(i64, usize)> = BTreeSet::new();
    let mut oldest = 0;
    for &(point, index) in &sorted {
        while i128::from(point.x - sorted[oldest].0.x).pow(2) >= best {
            strip.remove(&(sorted[oldest].0.y, sorted[oldest].1));
            oldest += 1;
        }
        let reach = best;
        let near = |entry: &&(i64, usize)| i128::from(entry.0 - point.y).pow(2) < reach;
        let above = strip.range((point.y, 0)..).take_while(near);
        let below = strip.range(..(point.y, 0)).rev().take_while(near);
        for &(_, other) in above.chain(below) {
            let distance = point.squared_distance(points[other]);
            if distance < best {
                (best, pair) = (distance, Some((index.min(other), index.max(other))));
            }
        }
        if best == 0 {
            break;
        }
        strip.insert((point.y, index));
    }
    pair
}
