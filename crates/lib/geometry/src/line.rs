//! Directed lines in real coordinates.
//!
//! Verified by `boj/3903`.
//!
//! ```
//! use algo_geometry::{Line, RealPoint};
//!
//! let p = RealPoint::new;
//! let axis = Line::through(p(0.0, 0.0), p(5.0, 0.0));
//! assert_eq!((axis.offset(p(2.0, -3.0)), axis.reflection(p(2.0, -3.0))), (-3.0, p(2.0, 3.0)));
//! assert_eq!(axis.intersection(Line::through(p(1.0, 1.0), p(1.0, 2.0))), Some(p(1.0, 0.0)));
//! ```

use crate::RealPoint;
use crate::real_point::EPSILON;

/// A directed line, which also stands for the half-plane on its left. Every method takes O(1).
#[doc(alias = "half-plane")]
#[doc(alias = "projection")]
#[doc(alias = "line intersection")]
#[doc(alias = "직선")]
#[doc(alias = "교점")]
#[doc(alias = "수선의 발")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    /// A point on it.
    pub origin: RealPoint,
    /// Its direction, of length 1.
    pub direction: RealPoint,
}

impl Line {
    /// Returns the line from `from` through `to`.
    ///
    /// # Panics
    /// If they coincide.
    #[track_caller]
    pub fn through(from: RealPoint, to: RealPoint) -> Self {
        assert!(from != to, "a line needs two different points");
        Self { origin: from, direction: (to - from).unit() }
    }

    /// Returns the distance to `point`, negated if that is on the right.
    pub fn offset(self, point: RealPoint) -> f64 {
        self.direction.cross(point - self.origin)
    }

    /// Returns the parallel line `distance` to the left.
    pub fn shifted(self, distance: f64) -> Self {
        Self { origin: self.origin + self.direction.perpendicular() * distance, ..self }
    }

    /// Returns the point of the line that is nearest to `point`.
    pub fn projection(self, point: RealPoint) -> RealPoint {
        self.origin + self.direction * self.direction.dot(point - self.origin)
    }

    /// Returns the mirror image of `point`.
    pub fn reflection(self, point: RealPoint) -> RealPoint {
        self.projection(point) * 2.0 - point
    }

    /// Returns the crossing point, or `None` if the lines are parallel to within 10^-12 radians,
    /// even if they coincide.
    pub fn intersection(self, other: Self) -> Option<RealPoint> {
        let sine = self.direction.cross(other.direction);
        (sine.abs() > EPSILON / 1000.0)
            .then(|| self.origin + self.direction * (other.offset(self.origin) / sine))
    }
}
