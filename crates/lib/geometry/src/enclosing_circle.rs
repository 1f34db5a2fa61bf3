//! The smallest circle around some points, by Welzl's randomised method.
//!
//! Verified by `boj/2626`.
//!
//! ```
//! use algo_geometry::{ExactCircle, Location, Point, RealPoint, enclosing_circle};
//!
//! let points = [(0, 0), (6, 8), (3, 3)].map(|(x, y)| Point::new(x, y));
//! assert_eq!(enclosing_circle(&points.map(RealPoint::from)).radius, 5.0);
//! assert_eq!(ExactCircle::enclosing(&points).locate(Point::new(6, 0)), Location::Boundary);
//! ```

use crate::{Circle, Location, Point, RealPoint};
use algo_random::{Random, Rng};

/// Returns the smallest circle that holds all `points`, to a relative 10^-10, in expected O(n).
///
/// # Panics
/// If there is no point.
#[doc(alias = "minimum enclosing circle")]
#[doc(alias = "Welzl")]
#[doc(alias = "최소 외접원")]
#[track_caller]
pub fn enclosing_circle(points: &[RealPoint]) -> Circle {
    let holds = |circle: &Circle, point| {
        circle.contains(point) || circle.centre.distance(point) <= circle.radius * (1.0 + 1e-10)
    };
    smallest(points, real_circle, holds)
}

/// Returns the least circle through `a` and `b`, or the one through `c` too.
fn real_circle(a: RealPoint, b: RealPoint, c: Option<RealPoint>) -> Circle {
    c.and_then(|c| Circle::through(a, b, c))
        .unwrap_or(Circle::new((a + b) / 2.0, a.distance(b) / 2.0))
}

/// A circle through integer points, which tells exactly what is inside, in O(1). Coordinates must
/// be within ±10^9.
#[doc(alias = "in-circle test")]
#[doc(alias = "minimum enclosing circle")]
#[doc(alias = "최소 외접원")]
#[derive(Clone, Copy, Debug)]
pub struct ExactCircle {
    on_border: (Point, Point, Option<Point>),
    /// With the first of those as the origin, it is where the dot product of these with x, y and
    /// -x² - y² is zero, and inside that is positive.
    equation: [i128; 3],
}

impl ExactCircle {
    /// The least circle through `a` and `b`, or the one through `c` too.
    fn new(a: Point, b: Point, c: Option<Point>) -> Self {
        let u = b - a;
        let equation = c.map_or([u.x.into(), u.y.into(), 1], |c| {
            let v = c - a;
            let mixed =
                |of_u: i64, of_v: i64| u.dot(u) * i128::from(of_v) - v.dot(v) * i128::from(of_u);
            [mixed(u.y, v.y), -mixed(u.x, v.x), u.cross(v)].map(|it| it * u.cross(v).signum())
        });
        Self { on_border: (a, b, c), equation }
    }

    /// Returns the circle through three points, unless they are on one line.
    pub fn through(a: Point, b: Point, c: Point) -> Option<Self> {
        (a.turn(b, c) != 0).then(|| Self::new(a, b, Some(c)))
    }

    /// Returns the smallest circle that holds all `points`, in expected O(n).
    ///
    /// # Panics
    /// If there is no point.
    #[track_caller]
    pub fn enclosing(points: &[Point]) -> Self {
        smallest(points, Self::new, |circle, point| circle.locate(point) != Location::Outside)
    }

    /// Returns where `point` is against the circle.
    #[inline]
    pub fn locate(self, point: Point) -> Location {
        let ([of_x, of_y, of_square], at) = (self.equation, point - self.on_border.0);
        let depth = of_x * i128::from(at.x) + of_y * i128::from(at.y) - of_square * at.dot(at);
        [Location::Outside, Location::Boundary, Location::Inside][(depth.signum() + 1) as usize]
    }

    /// Returns its centre and radius, as near as `f64` arithmetic comes.
    pub fn to_real(self) -> Circle {
        let (a, b, c) = self.on_border;
        real_circle(a.into(), b.into(), c.map(RealPoint::from))
    }
}

#[track_caller]
fn smallest<P: Copy, C>(
    points: &[P],
    circle_on: impl Fn(P, P, Option<P>) -> C,
    holds: impl Fn(&C, P) -> bool,
) -> C {
    assert!(!points.is_empty(), "there is no point to enclose");
    let mut points = points.to_vec();
    Rng::new(points.len() as u64).shuffle(&mut points);
    // A point outside the circle of those before it is on the border of the next circle.
    let mut circle = circle_on(points[0], points[0], None);
    for (i, &a) in points.iter().enumerate() {
        if holds(&circle, a) {
            continue;
        }
        circle = circle_on(a, a, None);
        for (j, &b) in points[..i].iter().enumerate() {
            if holds(&circle, b) {
                continue;
            }
            circle = circle_on(a, b, None);
            for &c in &points[..j] {
                if !holds(&circle, c) {
                    circle = circle_on(a, b, Some(c));
                }
            }
        }
    }
    circle
}
