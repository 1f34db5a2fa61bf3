//! Convex polygons: searches in logarithmic time, rotating calipers and Minkowski sums.
//!
//! Verified by `library-checker/furthest_pair`.
//!
//! ```
//! use algo_geometry::{ConvexPolygon, Location, Point};
//!
//! let p = Point::new;
//! let triangle = ConvexPolygon::hull(&[p(0, 0), p(4, 0), p(1, 1), p(0, 3)]);
//! assert_eq!(triangle.locate(p(2, 0)), Location::Boundary);
//! assert_eq!(triangle.farthest_pair(), (p(4, 0), p(0, 3)));
//! assert_eq!(triangle.tangents(p(-1, -1)), Some((p(0, 3), p(4, 0))));
//! assert_eq!(triangle.minkowski_sum(&triangle).corners(), [p(0, 0), p(8, 0), p(0, 6)]);
//! ```

use crate::{Location, Point, Segment, convex_hull};
use std::cmp::Ordering;

/// A convex polygon on integer points, with exact answers, most in O(log n). It may be a single
/// segment or point.
#[doc(alias = "rotating calipers")]
#[doc(alias = "Minkowski sum")]
#[doc(alias = "point in convex polygon")]
#[doc(alias = "회전하는 캘리퍼스")]
#[doc(alias = "민코프스키 합")]
#[doc(alias = "볼록 다각형")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConvexPolygon {
    corners: Vec<Point>,
}

/// Orders directions as the sides of a hull run: from just past straight down, counterclockwise.
fn by_side_order(a: Point, b: Point) -> Ordering {
    let origin = Point::default();
    (a < origin).cmp(&(b < origin)).then_with(|| b.cross(a).cmp(&0))
}

/// Returns the first index in `start..end` that fails, where those that `pass` come first.
fn first_failure(mut start: usize, mut end: usize, pass: impl Fn(usize) -> bool) -> usize {
    while start < end {
        let middle = (start + end) / 2;
        (start, end) = if pass(middle) { (middle + 1, end) } else { (start, middle) };
    }
    start
}

impl ConvexPolygon {
    /// Returns the convex hull of `points`, in O(n log n).
    ///
    /// # Panics
    /// If there is no point.
    #[track_caller]
    pub fn hull(points: &[Point]) -> Self {
        assert!(!points.is_empty(), "a polygon needs a point");
        Self { corners: convex_hull(points) }
    }

    /// Returns the corners as [`convex_hull`] orders them, in O(1).
    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    /// Returns where `point` is. A segment or a point has no inside.
    pub fn locate(&self, point: Point) -> Location {
        let (n, first) = (self.corners.len(), self.corners[0]);
        if [1, n - 1].iter().any(|&i| Segment(first, self.corner(i)).contains(point)) {
            return Location::Boundary;
        }
        if n < 3
            || first.turn(self.corner(1), point) <= 0
            || first.turn(self.corner(n - 1), point) >= 0
        {
            return Location::Outside;
        }
        let next = first_failure(1, n - 1, |i| first.turn(self.corners[i], point) > 0);
        let turn = self.corners[next - 1].turn(self.corners[next], point);
        [Location::Outside, Location::Boundary, Location::Inside][(turn + 1) as usize]
    }

    /// Returns a corner whose dot product with `direction` is greatest.
    pub fn extreme(&self, direction: Point) -> Point {
        let along = Point::new(-direction.y, direction.x);
        self.corner(first_failure(0, self.corners.len(), |i| {
            by_side_order(self.side(i), along).is_lt()
        }))
    }

    /// Returns the leftmost and the rightmost corner as seen from `eye`, the nearer of two in
    /// line; or `None` unless `eye` is strictly outside.
    pub fn tangents(&self, eye: Point) -> Option<(Point, Point)> {
        let n = self.corners.len();
        if self.locate(eye) != Location::Outside {
            return None;
        }
        // The sides that face the eye are one run. Find a side in it, and a side outside it.
        let faces = |i: usize| self.side(i).cross(eye - self.corner(i)) < 0;
        let top = first_failure(0, n, |i| self.side(i) > Point::default());
        let lower = first_failure(1, top.max(1), |i| self.corners[i] < eye) - 1;
        let upper = first_failure(top + 1, n, |i| self.corners[i] > eye) - 1;
        let candidates = [lower, upper, 0, n - 1, top, top + n - 1];
        let Some(front) = candidates.into_iter().find(|&i| faces(i)) else {
            let nearest = self.corners.iter().min_by_key(|corner| corner.squared_distance(eye))?;
            return Some((*nearest, *nearest));
        };
        let back = candidates.into_iter().find(|&i| !faces(i))?;
        let next = |from: usize, to: usize| from + (to + 2 * n - from) % n;
        let left = first_failure(back, next(back, front), |i| !faces(i));
        Some((self.corner(left), self.corner(first_failure(front, next(front, back), faces))))
    }

    /// Returns each side with the first corner that is farthest from its line, in O(n) in all.
    pub fn calipers(&self) -> impl Iterator<Item = (Segment, Point)> + '_ {
        let mut far = 0;
        (0..self.corners.len()).map(move |i| {
            far = far.max(i + 1);
            while self.side(i).cross(self.side(far)) > 0 {
                far += 1;
            }
            (Segment(self.corner(i), self.corner(i + 1)), self.corner(far))
        })
    }

    /// Returns two corners that are farthest apart, in O(n). A single point is paired with itself.
    pub fn farthest_pair(&self) -> (Point, Point) {
        let pairs = self.calipers().flat_map(|(side, far)| [(side.0, far), (side.1, far)]);
        let (a, b) = pairs.max_by_key(|&(a, b)| a.squared_distance(b)).unwrap_or_default();
        (a.max(b), a.min(b))
    }

    /// Returns the polygon of all sums of a point of each, in O(n + m).
    pub fn minkowski_sum(&self, other: &Self) -> Self {
        let sides =
            |polygon: &Self| if polygon.corners.len() == 1 { 0 } else { polygon.corners.len() };
        let (mut corners, mut i, mut j) = (vec![self.corners[0] + other.corners[0]], 0, 0);
        while i < sides(self) || j < sides(other) {
            let order = (i == sides(self)).cmp(&(j == sides(other)));
            let order = order.then_with(|| by_side_order(self.side(i), other.side(j)));
            (i, j) = (i + usize::from(order.is_le()), j + usize::from(order.is_ge()));
            corners.push(self.corner(i) + other.corner(j));
        }
        corners.truncate(corners.len().max(2) - 1);
        Self { corners }
    }

    fn corner(&self, index: usize) -> Point {
        self.corners[index % self.corners.len()]
    }

    fn side(&self, index: usize) -> Point {
        self.corner(index + 1) - self.corner(index)
    }
}
