//! Circles: crossings, tangents and overlaps.
//!
//! Verified by `boj/2626`.
//!
//! ```
//! use algo_geometry::{Circle, RealPoint};
//!
//! let a = Circle::new(RealPoint::new(0.0, 0.0), 5.0);
//! let b = Circle::new(RealPoint::new(8.0, 0.0), 5.0);
//! assert_eq!(a.crossings(b), [RealPoint::new(4.0, -3.0), RealPoint::new(4.0, 3.0)]);
//! assert_eq!(a.common_tangents(b).len(), 2);
//! assert!((a.overlap_area(a) - a.area()).abs() < 1e-9);
//! ```

use crate::half_planes::sides;
use crate::real_point::EPSILON;
use crate::{Line, RealPoint};
use algo_io::{Input, Readable};

/// A circle or its disc, read as `x y radius`. Methods take O(1) unless they say otherwise.
///
/// Shapes within 10^-9 of touching count as touching, and share one point.
#[doc(alias = "circle intersection")]
#[doc(alias = "tangent")]
#[doc(alias = "circumcircle")]
#[doc(alias = "원")]
#[doc(alias = "접선")]
#[doc(alias = "외접원")]
#[doc(alias = "두 원")]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    /// Its centre.
    pub centre: RealPoint,
    /// Its radius, which may be 0.
    pub radius: f64,
}

impl Circle {
    /// Returns the circle of `radius` about `centre`.
    pub const fn new(centre: RealPoint, radius: f64) -> Self {
        Self { centre, radius }
    }

    /// Returns the circle through three points, unless they are exactly on one line.
    pub fn through(a: RealPoint, b: RealPoint, c: RealPoint) -> Option<Self> {
        let (b, c) = (b - a, c - a);
        let to_centre = (b * c.dot(c) - c * b.dot(b)).perpendicular() / (2.0 * b.cross(c));
        (b.cross(c) != 0.0).then(|| Self::new(a + to_centre, to_centre.length()))
    }

    /// Returns the area of the disc.
    pub fn area(self) -> f64 {
        std::f64::consts::PI * self.radius * self.radius
    }

    /// Returns whether `point` is in the disc or on its border.
    pub fn contains(self, point: RealPoint) -> bool {
        self.centre.distance(point) <= self.radius + EPSILON
    }

    /// Returns the up to two points shared with `line`, in its direction.
    pub fn line_crossings(self, line: Line) -> Vec<RealPoint> {
        let (foot, distance) = (line.projection(self.centre), line.offset(self.centre).abs());
        if distance >= self.radius - EPSILON {
            return if distance <= self.radius + EPSILON { vec![foot] } else { Vec::new() };
        }
        let half_chord =
            line.direction * ((self.radius - distance) * (self.radius + distance)).sqrt();
        vec![foot - half_chord, foot + half_chord]
    }

    /// Returns the up to two points shared with `other`. Circles with one centre give none, even if
    /// they coincide.
    pub fn crossings(self, other: Self) -> Vec<RealPoint> {
        let distance = self.centre.distance(other.centre);
        let slack = (self.radius + other.radius - distance)
            .min(distance - (self.radius - other.radius).abs());
        if distance <= EPSILON || slack < -EPSILON {
            return Vec::new();
        }
        let (axis, along) =
            ((other.centre - self.centre) / distance, self.to_chord(other, distance));
        let foot = self.centre + axis * along;
        if slack <= EPSILON {
            return vec![foot];
        }
        let half_chord =
            axis.perpendicular() * (self.radius.powi(2) - along * along).max(0.0).sqrt();
        vec![foot - half_chord, foot + half_chord]
    }

    /// Returns the up to four common tangents, the outer ones first, each as the points where it
    /// touches `self` and `other`. Circles with one centre give none. For the tangents from a
    /// point, give `other` the radius 0.
    pub fn common_tangents(self, other: Self) -> Vec<(RealPoint, RealPoint)> {
        let distance = self.centre.distance(other.centre);
        let axis = (other.centre - self.centre) / distance;
        let mut tangents = Vec::new();
        let kinds = if self.radius == 0.0 || other.radius == 0.0 { 1 } else { 2 };
        for radius in [other.radius, -other.radius].into_iter().take(kinds) {
            let slack = distance - (self.radius - radius).abs();
            if distance <= EPSILON || slack < -EPSILON {
                continue;
            }
            let cosine = ((self.radius - radius) / distance).clamp(-1.0, 1.0);
            let sine = (1.0 - cosine * cosine).sqrt();
            let is_single = slack <= EPSILON || self.radius + other.radius == 0.0;
            for sine in if is_single { vec![0.0] } else { vec![-sine, sine] } {
                let normal = axis * cosine + axis.perpendicular() * sine;
                tangents.push((self.centre + normal * self.radius, other.centre + normal * radius));
            }
        }
        tangents
    }

    /// Returns the area that the two discs share.
    pub fn overlap_area(self, other: Self) -> f64 {
        let distance = self.centre.distance(other.centre);
        if distance >= self.radius + other.radius {
            return 0.0;
        }
        if distance <= (self.radius - other.radius).abs() {
            return self.area().min(other.area());
        }
        let beyond_chord = |a: Self, b: Self| {
            let cosine = (a.to_chord(b, distance) / a.radius).clamp(-1.0, 1.0);
            let sine = ((1.0 - cosine) * (1.0 + cosine)).sqrt();
            a.radius * a.radius * (cosine.acos() - sine * cosine)
        };
        beyond_chord(self, other) + beyond_chord(other, self)
    }

    /// Returns the area that the disc shares with a simple polygon, in O(n).
    pub fn polygon_overlap_area(self, polygon: &[RealPoint]) -> f64 {
        let sector = |a: RealPoint, b: RealPoint| self.radius.powi(2) * a.cross(b).atan2(a.dot(b));
        // Seen from the centre, a side adds a triangle where it is inside, and sectors elsewhere.
        let doubled = |(a, b): (RealPoint, RealPoint)| {
            let chord = self.line_crossings(Line::through(a, b));
            let [enter, leave] = chord[..] else { return sector(a - self.centre, b - self.centre) };
            let [enter, leave] = [enter, leave].map(|end| end.nearest_on_segment(a, b));
            let [a, enter, leave, b] = [a, enter, leave, b].map(|point| point - self.centre);
            let outside = |from: RealPoint, to| {
                if from.distance(to) > EPSILON { sector(from, to) } else { 0.0 }
            };
            outside(a, enter) + enter.cross(leave) + outside(leave, b)
        };
        sides(polygon).filter(|(a, b)| a != b).map(doubled).sum::<f64>().abs() / 2.0
    }

    /// Returns how far towards `other` the line through the crossings is from the centre.
    fn to_chord(self, other: Self, distance: f64) -> f64 {
        (distance + (self.radius - other.radius) * (self.radius + other.radius) / distance) / 2.0
    }
}

impl Readable for Circle {
    fn read(input: &mut Input) -> Self {
        Self::new(input.read(), input.read())
    }
}
