//! Counting points inside many triangles whose corners come from one list.
//!
//! Verified by `library-checker/count_points_in_triangle`.
//!
//! ```
//! use algo_geometry::{Point, TriangleCounter};
//!
//! let p = Point::new;
//! let counter = TriangleCounter::new(&[p(0, 0), p(4, 0), p(0, 4)], &[p(1, 1), p(2, 2), p(9, 9)]);
//! assert_eq!(counter.strictly_inside(0, 1, 2), 1);
//! ```

use crate::Point;

/// The number of points strictly inside any triangle on some corners, exactly and in O(1).
#[doc(alias = "points in triangle")]
#[doc(alias = "삼각형 내부의 점")]
#[derive(Clone, Debug)]
pub struct TriangleCounter {
    corners: Vec<Point>,
    /// For corners a < b, of the points between them in order: those below ab, and those on it too.
    /// For a corner with itself, the points that coincide with it.
    below: Vec<Vec<[u32; 2]>>,
}

impl TriangleCounter {
    /// Prepares for n `corners` and m `points`, which may coincide, in O(n²m).
    pub fn new(corners: &[Point], points: &[Point]) -> Self {
        let mut points = points.to_vec();
        points.sort_unstable();
        let count = |a: Point, b: Point| {
            let (start, end) = (
                points.partition_point(|&point| point <= a),
                points.partition_point(|&point| point < b),
            );
            let turns = points[start..end.max(start)].iter().map(|&point| a.turn(b, point));
            let at_a = if a == b { (start - end) as u32 } else { 0 };
            turns.fold([0, at_a], |[below, on], turn| {
                [below + u32::from(turn < 0), on + u32::from(turn <= 0)]
            })
        };
        Self {
            corners: corners.to_vec(),
            below: corners
                .iter()
                .map(|&a| corners.iter().map(|&b| count(a, b)).collect())
                .collect(),
        }
    }

    /// Counts the points strictly inside the triangle on three corners, given by their indices.
    #[track_caller]
    pub fn strictly_inside(&self, a: usize, b: usize, c: usize) -> usize {
        let mut order = [(self.corners[a], a), (self.corners[b], b), (self.corners[c], c)];
        order.sort_unstable();
        let ([a, b, c], below) = (order.map(|corner| corner.1), &self.below);
        (match order[0].0.turn(order[2].0, order[1].0) {
            1 => below[a][b][0] + below[b][c][0] - below[a][c][1],
            -1 => below[a][c][0] - below[a][b][1] - below[b][b][1] - below[b][c][1],
            _ => 0,
        }) as usize
    }
}
