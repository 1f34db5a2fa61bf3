//! The convex hull, by Andrew's monotone chain.
//!
//! Verified by `library-checker/static_convex_hull`.

use crate::Point;

/// Returns the corners of the convex hull, counterclockwise from the least point, in O(n log n).
/// No point is repeated or lies inside an edge, so points on one line give two corners at most.
///
/// ```
/// use algo_geometry::{Point, convex_hull};
///
/// let points = [(0, 2), (1, 1), (2, 0), (0, 0)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(convex_hull(&points), [points[3], points[2], points[0]]);
/// ```
#[doc(alias = "Graham scan")]
#[doc(alias = "monotone chain")]
#[doc(alias = "볼록 껍질")]
#[doc(alias = "컨벡스 헐")]
pub fn convex_hull(points: &[Point]) -> Vec<Point> {
    let mut sorted = points.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    if sorted.len() <= 2 {
        return sorted;
    }
    let mut hull = left_turning_chain(sorted.iter());
    hull.extend(left_turning_chain(sorted.iter().rev()));
    hull
}

/// Half of the hull, without its last corner, which the other half starts with.
fn left_turning_chain<'a>(points: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut chain: Vec<Point> = Vec::new();
    for &point in points {
        while matches!(chain[..], [.., a, b] if a.turn(b, point) <= 0) {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}
