//! Points, which serve as vectors too.
//!
//! Verified by `library-checker/furthest_pair`.

use algo_io::{Input, Output, Readable, Writable};
use std::cmp::Ordering;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A point or a vector, ordered by x and then y, and read and printed as `x y`. Every method
/// takes O(1).
///
/// ```
/// use algo_geometry::Point;
///
/// let (a, b) = (Point::new(3, 0), Point::new(0, 4));
/// assert_eq!((a.cross(b), a.dot(b), a.squared_distance(b)), (12, 0, 25));
/// assert!(a.cmp_by_angle(b).is_lt());
/// ```
#[doc(alias = "CCW")]
#[doc(alias = "cross product")]
#[doc(alias = "외적")]
#[doc(alias = "각도 정렬")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// How far right it is.
    pub x: i64,
    /// How far up it is.
    pub y: i64,
}

impl Point {
    /// Returns the point (x, y).
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// Returns the dot product.
    pub fn dot(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.x) + i128::from(self.y) * i128::from(other.y)
    }

    /// Returns the cross product, which is positive if `other` points to the left of `self`.
    #[inline]
    pub fn cross(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.y) - i128::from(self.y) * i128::from(other.x)
    }

    /// Returns the square of the distance to `other`.
    pub fn squared_distance(self, other: Self) -> i128 {
        (self - other).dot(self - other)
    }

    /// Returns the distance from the origin, rounded.
    #[doc(alias = "norm")]
    pub fn length(self) -> f64 {
        (self.x as f64).hypot(self.y as f64)
    }

    /// Returns the distance to `other`, rounded. To compare distances, take their exact squares.
    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// Returns 1 if the path from `self` through `via` to `to` turns left, -1 if it turns right,
    /// and 0 if the three are on one line.
    #[inline]
    pub fn turn(self, via: Self, to: Self) -> i32 {
        let area = (via - self).cross(to - self);
        ((area >> 127) as i32) | i32::from(area != 0)
    }

    /// Compares angles in (-π, π], as `atan2` measures them, but exactly. The origin has angle 0.
    pub fn cmp_by_angle(self, other: Self) -> Ordering {
        // Below the x axis, at angle 0, or the rest: no part holds two opposite vectors.
        let part = |p: Self| if p.y == 0 { i64::from(p.x < 0) } else { p.y.signum() };
        part(self).cmp(&part(other)).then_with(|| other.cross(self).cmp(&0))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    fn mul(self, factor: i64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Mul<Point> for i64 {
    type Output = Point;

    fn mul(self, point: Point) -> Point {
        point * self
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl From<(i64, i64)> for Point {
    fn from((x, y): (i64, i64)) -> Self {
        Self::new(x, y)
    }
}

impl Readable for Point {
    fn read(input: &mut Input) -> Self {
        Self::new(input.read(), input.read())
    }
}

impl Writable for Point {
    fn write(&self, out: &mut Output) {
        out.print((self.x, self.y));
    }
}
