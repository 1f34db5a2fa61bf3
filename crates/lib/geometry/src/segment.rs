//! Line segments, and whether they meet.
//!
//! Verified by `boj/17387`.

use crate::Point;

/// The points between two ends, the ends included. They may coincide. Every method takes O(1).
///
/// ```
/// use algo_geometry::{Point, Segment};
///
/// let rising = Segment(Point::new(0, 0), Point::new(1, 1));
/// let falling = Segment(Point::new(0, 1), Point::new(1, 0));
/// assert!(rising.intersects(falling));
/// assert_eq!(rising.intersection(falling), Some((0.5, 0.5)));
/// ```
#[doc(alias = "segment intersection")]
#[doc(alias = "선분 교차")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment(pub Point, pub Point);

impl Segment {
    /// Returns whether `point` lies on the segment.
    pub fn contains(self, point: Point) -> bool {
        self.0.turn(self.1, point) == 0 && (self.0 - point).dot(self.1 - point) <= 0
    }

    /// Returns whether the two share a point; touching and overlapping count.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        let steps = [self.1 - self.0, other.0 - self.0, other.1 - other.0];
        let is_short =
            |step: &Point| i32::try_from(step.x).is_ok() && i32::try_from(step.y).is_ok();
        // Then the products fit in 64 bits, which is quicker.
        if steps.iter().all(is_short) {
            return self.intersects_by(other, |p, q| p.x * q.y - p.y * q.x);
        }
        self.intersects_by(other, Point::cross)
    }

    #[inline(always)]
    fn intersects_by<T: Ord + Default + Copy>(
        self,
        other: Self,
        cross: impl Fn(Point, Point) -> T,
    ) -> bool {
        let (Self(a, b), Self(c, d), zero) = (self, other, T::default());
        let (ab, ac, cd) = (b - a, c - a, d - c);
        // They meet at a + ab · s / whole, which is c + cd · t / whole.
        let (whole, s, t) = (cross(ab, cd), cross(ac, cd), cross(ac, ab));
        if whole == zero {
            return s == zero && t == zero && a.min(b) <= c.max(d) && c.min(d) <= a.max(b);
        }
        (whole.min(zero) <= s.min(t)) & (s.max(t) <= whole.max(zero))
    }

    /// Returns whether the two share just one point, which is an end of neither.
    pub fn crosses(self, other: Self) -> bool {
        let separates = |a: Self, b: Self| a.0.turn(a.1, b.0) * a.0.turn(a.1, b.1) < 0;
        separates(self, other) && separates(other, self)
    }

    /// Returns the x and y of the only point that the two share, or `None` if they share none or
    /// many. That choice is exact; the coordinates are as near as `f64` arithmetic comes.
    pub fn intersection(self, other: Self) -> Option<(f64, f64)> {
        if self.crosses(other) {
            let (along, across) = (self.1 - self.0, other.1 - other.0);
            let share = (other.0 - self.0).cross(across) as f64 / along.cross(across) as f64;
            let coordinate = |start: i64, step: i64| start as f64 + share * step as f64;
            return Some((coordinate(self.0.x, along.x), coordinate(self.0.y, along.y)));
        }
        let mut ends = self.shared_ends(other);
        let first = ends.next()?;
        ends.all(|end| end == first).then_some((first.x as f64, first.y as f64))
    }

    /// Returns the least distance between the two, which is exactly 0 if they share a point. For
    /// the distance to a point, make that both ends of `other`.
    pub fn distance(self, other: Self) -> f64 {
        let to_point = |Self(a, b): Self, point: Point| {
            if (point - a).dot(b - a) <= 0 || (point - b).dot(a - b) <= 0 {
                return (point.squared_distance(a).min(point.squared_distance(b)) as f64).sqrt();
            }
            (b - a).cross(point - a).abs() as f64 / (a.squared_distance(b) as f64).sqrt()
        };
        let from_ends = |a: Self, b: Self| to_point(a, b.0).min(to_point(a, b.1));
        if self.crosses(other) { 0.0 } else { from_ends(self, other).min(from_ends(other, self)) }
    }

    fn shared_ends(self, other: Self) -> impl Iterator<Item = Point> {
        let ends = [self.0, self.1, other.0, other.1].into_iter();
        ends.filter(move |&end| self.contains(end) && other.contains(end))
    }
}
