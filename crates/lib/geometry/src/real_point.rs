//! Points with real coordinates.
//!
//! Verified by `boj/3903`.
//!
//! ```
//! use algo_geometry::RealPoint;
//!
//! let p = RealPoint::new(3.0, 4.0);
//! assert_eq!((p.length(), p.perpendicular()), (5.0, RealPoint::new(-4.0, 3.0)));
//! assert!(p.rotated(std::f64::consts::PI).distance(-p) < 1e-12);
//! ```

use crate::Point;
use algo_io::{Input, Output, Readable, Writable};
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// Lengths and sines that differ by no more than this count as equal in real geometry. It suits
/// coordinates up to about 10^6; scale larger ones down, or use the exact items.
pub(crate) const EPSILON: f64 = 1e-9;

/// A point or a vector in `f64`, read and printed as `x y`. Every method takes O(1).
#[doc(alias = "vector")]
#[doc(alias = "PointF")]
#[doc(alias = "실수 좌표")]
#[doc(alias = "벡터")]
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct RealPoint {
    /// How far right it is.
    pub x: f64,
    /// How far up it is.
    pub y: f64,
}

impl RealPoint {
    /// Returns the point (x, y).
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// Returns the dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Returns the cross product, which is positive if `other` points to the left of `self`.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// Returns the distance from the origin.
    #[doc(alias = "norm")]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// Returns the distance to `other`.
    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// Returns the angle from the x axis, from -π to π.
    pub fn angle(self) -> f64 {
        self.y.atan2(self.x)
    }

    /// Returns the vector of length 1 in this direction. That of the zero vector is NaN.
    #[doc(alias = "normalize")]
    pub fn unit(self) -> Self {
        self / self.length()
    }

    /// Returns the vector after a quarter turn to the left.
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Returns the vector after a turn to the left by `radians`.
    #[doc(alias = "rotate")]
    pub fn rotated(self, radians: f64) -> Self {
        self * radians.cos() + self.perpendicular() * radians.sin()
    }

    /// Returns the nearest point of the segment from `a` to `b`, which may coincide.
    pub fn nearest_on_segment(self, a: Self, b: Self) -> Self {
        let along = (self - a).dot(b - a);
        if along <= 0.0 { a } else { a + (b - a) * (along / (b - a).dot(b - a)).min(1.0) }
    }
}

impl From<Point> for RealPoint {
    fn from(point: Point) -> Self {
        Self::new(point.x as f64, point.y as f64)
    }
}

impl Add for RealPoint {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for RealPoint {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for RealPoint {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<f64> for RealPoint {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<f64> for RealPoint {
    type Output = Self;

    fn div(self, divisor: f64) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Mul<RealPoint> for f64 {
    type Output = RealPoint;

    fn mul(self, point: RealPoint) -> RealPoint {
        point * self
    }
}

impl AddAssign for RealPoint {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for RealPoint {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl From<(f64, f64)> for RealPoint {
    fn from((x, y): (f64, f64)) -> Self {
        Self::new(x, y)
    }
}

impl Readable for RealPoint {
    fn read(input: &mut Input) -> Self {
        Self::new(input.read(), input.read())
    }
}

impl Writable for RealPoint {
    fn write(&self, out: &mut Output) {
        out.print((self.x, self.y));
    }
}
