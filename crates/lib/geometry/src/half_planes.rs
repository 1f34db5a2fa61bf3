//! Polygons in real coordinates: areas, cuts and intersections of half-planes.
//!
//! Verified by `boj/3903`.
//!
//! ```
//! use algo_geometry::{Line, RealPoint, cut_polygon, half_plane_intersection, polygon_area};
//!
//! let p = RealPoint::new;
//! let above = Line::through(p(0.0, 0.0), p(1.0, 0.0));
//! let upper_half = half_plane_intersection([above], 2.0);
//! assert_eq!(polygon_area(&upper_half), 8.0);
//! let left = Line::through(p(0.0, 0.0), p(0.0, 1.0));
//! assert_eq!(polygon_area(&cut_polygon(&upper_half, left)), 4.0);
//! ```

use crate::real_point::EPSILON;
use crate::{Line, RealPoint};
use std::collections::VecDeque;

pub(crate) fn sides(polygon: &[RealPoint]) -> impl Iterator<Item = (RealPoint, RealPoint)> + '_ {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// Returns the area of a simple polygon, negated if its corners run clockwise, in O(n).
#[doc(alias = "shoelace")]
#[doc(alias = "다각형의 넓이")]
pub fn polygon_area(polygon: &[RealPoint]) -> f64 {
    // Measuring from a corner loses less precision far from the origin.
    sides(polygon).fold(0.0, |sum, (a, b)| sum + (a - polygon[0]).cross(b - polygon[0])) / 2.0
}

/// Returns the part of a polygon on the left of `line` or on it, in O(n).
///
/// A convex polygon stays convex. Another may fall into pieces, which stay joined along the line,
/// so that the area is still right. No tolerance is used.
#[doc(alias = "polygon clipping")]
#[doc(alias = "Sutherland-Hodgman")]
#[doc(alias = "convex cut")]
#[doc(alias = "다각형 자르기")]
pub fn cut_polygon(polygon: &[RealPoint], line: Line) -> Vec<RealPoint> {
    let mut part = Vec::new();
    for (a, b) in sides(polygon) {
        let (from, to) = (line.offset(a), line.offset(b));
        if from >= 0.0 {
            part.push(a);
        }
        if from * to < 0.0 {
            part.push(a + (b - a) * (from / (from - to)));
        }
    }
    part
}

/// Returns the corners, counterclockwise, of what is left of all `lines`, in O(n log n).
///
/// It is cut to the square in which coordinates are within ±`reach`. A region with no area gives no
/// corners: that is, to within a width of 10^-9 plus 10^-15 of its coordinates.
#[doc(alias = "HPI")]
#[doc(alias = "반평면 교집합")]
pub fn half_plane_intersection(
    lines: impl IntoIterator<Item = Line>,
    reach: f64,
) -> Vec<RealPoint> {
    let square = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(|(x, y)| {
        Line { origin: RealPoint::default(), direction: RealPoint::new(x, y) }.shifted(-reach)
    });
    // Angles are taken from a slanted axis, so that rounding cannot part two level lines.
    let angle = |line: Line| (line.direction.angle() + 4.0) % std::f64::consts::TAU;
    let mut sorted: Vec<_> =
        lines.into_iter().chain(square).map(|line| (angle(line), line)).collect();
    sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    sorted.dedup_by(|(_, line), (_, kept)| {
        let same_way = line.intersection(*kept).is_none();
        if same_way && kept.offset(line.origin) > 0.0 {
            *kept = *line;
        }
        same_way
    });
    // Corner i is where borders i and i + 1 meet.
    let (mut borders, mut corners) = (VecDeque::<Line>::new(), VecDeque::new());
    let cuts_off = |line: Line, corner: Option<&RealPoint>| {
        corner.is_some_and(|&at| line.offset(at) < EPSILON + rounding(at) + rounding(line.origin))
    };
    for (_, line) in sorted {
        while cuts_off(line, corners.back()) {
            corners.pop_back();
            borders.pop_back();
        }
        while cuts_off(line, corners.front()) {
            corners.pop_front();
            borders.pop_front();
        }
        if let Some(&last) = borders.back() {
            let Some(corner) = left_turn(last, line) else { return Vec::new() };
            corners.push_back(corner);
        }
        borders.push_back(line);
    }
    while corners.len() > 1 && cuts_off(borders[0], corners.back()) {
        corners.pop_back();
        borders.pop_back();
    }
    let closing = left_turn(borders[borders.len() - 1], borders[0]);
    closing.map_or(Vec::new(), |corner| corners.into_iter().chain([corner]).collect())
}

/// Bounds how far a few roundings can have moved a point.
fn rounding(point: RealPoint) -> f64 {
    4.0 * f64::EPSILON * (point.x.abs() + point.y.abs())
}

/// Returns where `first` meets `second`, if that turns left by less than half a turn.
fn left_turn(first: Line, second: Line) -> Option<RealPoint> {
    first.intersection(second).filter(|_| first.direction.cross(second.direction) > 0.0)
}
