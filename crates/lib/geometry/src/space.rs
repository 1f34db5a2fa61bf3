//! Points in three dimensions.
//!
//! Verified by `boj/11664`.
//!
//! ```
//! use algo_geometry::Point3;
//!
//! let (x, y) = (Point3::new(1, 0, 0), Point3::new(0, 1, 0));
//! assert_eq!(x.cross(y), Point3::new(0, 0, 1));
//! let (origin, p) = (Point3::default(), Point3::new(3.0, 4.0, 9.0));
//! assert_eq!(p.nearest_on_segment(origin, Point3::new(0.0, 0.0, 10.0)).distance(p), 5.0);
//! ```

use algo_algebra::Ring;
use algo_io::{Input, Output, Readable, Writable};
use std::ops::{Add, Mul, Sub};

/// A point or a vector in space, read and printed as `x y z`. Every method takes O(1).
///
/// With integers it is exact while products of up to three differences fit `T`. With `f64` it uses
/// no tolerance.
#[doc(alias = "3D geometry")]
#[doc(alias = "plane")]
#[doc(alias = "3차원 기하")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point3<T> {
    /// The first coordinate.
    pub x: T,
    /// The second coordinate.
    pub y: T,
    /// The third coordinate.
    pub z: T,
}

impl<T: Ring> Point3<T> {
    /// Returns the point (x, y, z).
    pub const fn new(x: T, y: T, z: T) -> Self {
        Self { x, y, z }
    }

    /// Returns the dot product.
    pub fn dot(self, other: Self) -> T {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// Returns the cross product, by the right-hand rule.
    pub fn cross(self, other: Self) -> Self {
        let Self { x, y, z } = other;
        Self::new(self.y * z - self.z * y, self.z * x - self.x * z, self.x * y - self.y * x)
    }

    /// Returns six times the volume of the tetrahedron with `a`, `b` and `c`: positive if those
    /// run counterclockwise as seen from `self`, and 0 if all four are in one plane.
    pub fn orientation(self, a: Self, b: Self, c: Self) -> T {
        (b - a).cross(c - a).dot(self - a)
    }
}

impl Point3<f64> {
    /// Returns the distance from the origin.
    #[doc(alias = "norm")]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// Returns the distance to `other`.
    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// Returns the nearest point of the segment from `a` to `b`, which may coincide.
    pub fn nearest_on_segment(self, a: Self, b: Self) -> Self {
        let along = (self - a).dot(b - a);
        if along <= 0.0 { a } else { a + (b - a) * (along / (b - a).dot(b - a)).min(1.0) }
    }

    /// Returns the nearest point of the plane through `origin` that is square to `normal`, which
    /// must not be zero.
    pub fn nearest_on_plane(self, origin: Self, normal: Self) -> Self {
        self - normal * ((self - origin).dot(normal) / normal.dot(normal))
    }
}

impl<T: Ring> Add for Point3<T> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl<T: Ring> Sub for Point3<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl<T: Ring> Mul<T> for Point3<T> {
    type Output = Self;

    fn mul(self, factor: T) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

impl<T: Readable> Readable for Point3<T> {
    fn read(input: &mut Input) -> Self {
        Self { x: input.read(), y: input.read(), z: input.read() }
    }
}

impl<T: Writable> Writable for Point3<T> {
    fn write(&self, out: &mut Output) {
        out.print((&self.x, &self.y, &self.z));
    }
}

impl<T: Ring + std::ops::Neg<Output = T>> std::ops::Neg for Point3<T> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y, -self.z)
    }
}

impl std::ops::Div<f64> for Point3<f64> {
    type Output = Self;

    fn div(self, divisor: f64) -> Self {
        Self::new(self.x / divisor, self.y / divisor, self.z / divisor)
    }
}

impl<T: Ring> std::ops::AddAssign for Point3<T> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<T: Ring> std::ops::SubAssign for Point3<T> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<T> From<(T, T, T)> for Point3<T> {
    fn from((x, y, z): (T, T, T)) -> Self {
        Self { x, y, z }
    }
}
