//! The area and the inside of a simple polygon, given by its corners in either order.
//!
//! Verified by `boj/1688`.
//!
//! ```
//! use algo_geometry::{Location, Point, doubled_area, locate};
//!
//! let triangle = [Point::new(0, 0), Point::new(3, 0), Point::new(0, 3)];
//! assert_eq!(doubled_area(&triangle), 9);
//! assert_eq!(locate(&triangle, Point::new(1, 1)), Location::Inside);
//! assert_eq!(locate(&triangle, Point::new(1, 2)), Location::Boundary);
//! ```

use crate::{Point, Segment};

/// Where a point is, against a polygon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    /// Strictly inside.
    Inside,
    /// On an edge or a corner.
    Boundary,
    /// Strictly outside.
    Outside,
}

fn edges(polygon: &[Point]) -> impl Iterator<Item = Segment> + '_ {
    polygon.iter().zip(polygon.iter().cycle().skip(1)).map(|(&from, &to)| Segment(from, to))
}

/// Returns twice the area of a simple polygon, negated if its corners run clockwise, in O(n).
#[doc(alias = "shoelace")]
#[doc(alias = "신발끈 공식")]
#[doc(alias = "다각형의 넓이")]
pub fn doubled_area(polygon: &[Point]) -> i128 {
    // The total fits even where a partial sum does not.
    edges(polygon).fold(0, |sum, Segment(from, to)| sum.wrapping_add(from.cross(to)))
}

/// Returns where `point` is against a simple polygon, convex or not, in O(n).
#[doc(alias = "point in polygon")]
#[doc(alias = "다각형 내부 판정")]
pub fn locate(polygon: &[Point], point: Point) -> Location {
    let mut inside = false;
    for edge in edges(polygon) {
        if edge.contains(point) {
            return Location::Boundary;
        }
        // Count the edges across a ray to the right. Each owns its lower end but not its upper.
        let (low, high) = if edge.0.y < edge.1.y { (edge.0, edge.1) } else { (edge.1, edge.0) };
        inside ^= (low.y..high.y).contains(&point.y) && low.turn(high, point) > 0;
    }
    if inside { Location::Inside } else { Location::Outside }
}
