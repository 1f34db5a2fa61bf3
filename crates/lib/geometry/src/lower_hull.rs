//! The lower convex hull of points that are removed or sheared.
//!
//! Verified by `library-checker/range_linear_add_range_min`.
//!
//! ```
//! use algo_geometry::{LowerHull, Point};
//!
//! let mut hull = LowerHull::new([(0, 4), (1, 0), (2, 5), (3, 2)].map(|(x, y)| Point::new(x, y)).to_vec());
//! assert_eq!(hull.border(), [0, 1, 3]);
//! hull.remove(&[1]);
//! hull.add_linear(2.., 1, 0);
//! assert_eq!(hull.lowest(1..), Some(5));
//! ```

use crate::Point;
use algo_range::resolve;
use std::ops::{Range, RangeBounds};

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// The ends of the hull's edge that joins the two halves; for a leaf, its point twice.
    bridge: [Point; 2],
    /// The leaves of those ends.
    ends: [u32; 2],
    /// The first point of the right half.
    divide: Point,
    /// The slope and the constant that its children have still to add.
    pending: (i64, i64),
    is_alive: bool,
}

/// A segment tree of bridges over sorted points, as by Overmars and van Leeuwen. Changes take
/// O(log² n), and are exact while the range of x times that of y times the greater is below 2^124.
#[doc(alias = "dynamic convex hull")]
#[doc(alias = "range linear add range min")]
#[doc(alias = "동적 볼록 껍질")]
#[derive(Clone, Debug)]
pub struct LowerHull {
    len: usize,
    is_sheared: bool,
    /// Node i has the children 2i and 2i + 1. The leaves, a power of two, are the second half.
    nodes: Vec<Node>,
}

impl LowerHull {
    /// Takes in `points`, in O(n).
    ///
    /// # Panics
    /// Unless they strictly ascend, by x and then by y.
    #[track_caller]
    pub fn new(points: Vec<Point>) -> Self {
        assert!(points.windows(2).all(|pair| pair[0] < pair[1]), "the points must strictly ascend");
        let leaves = points.len().next_power_of_two();
        let mut hull =
            Self { len: points.len(), is_sheared: false, nodes: vec![Node::default(); 2 * leaves] };
        for (leaf, &point) in (leaves..).zip(&points) {
            (hull.nodes[leaf].bridge, hull.nodes[leaf].is_alive) = ([point; 2], true);
            hull.nodes[leaf >> leaf.trailing_zeros() >> 1].divide = point;
        }
        (1..leaves).rev().for_each(|id| hull.pull(id));
        hull
    }

    /// Removes the points at `indices`. Those that are left keep their indices.
    ///
    /// # Panics
    /// If there is no such index.
    #[track_caller]
    pub fn remove(&mut self, indices: &[usize]) {
        assert!(
            indices.iter().all(|&index| index < self.len),
            "an index is not within 0..{}",
            self.len
        );
        let mut ids: Vec<usize> = indices.iter().map(|index| self.leaves() + index).collect();
        ids.sort_unstable();
        for &leaf in &ids {
            if self.is_sheared {
                (1..=leaf.ilog2()).rev().for_each(|height| self.push(leaf >> height));
            }
            self.nodes[leaf].is_alive = false;
        }
        for _ in 0..self.leaves().ilog2() {
            ids.iter_mut().for_each(|id| *id /= 2);
            ids.dedup();
            for &id in &ids {
                // A bridge stands for as long as both its ends do.
                if self.nodes[id].ends.iter().any(|&end| !self.nodes[end as usize].is_alive) {
                    self.pull(id);
                }
            }
        }
    }

    /// Adds `slope * x + constant` to the y of each point at `indices`. No point outside them may
    /// share an x with one inside.
    ///
    /// # Panics
    /// If there are no such indices.
    #[track_caller]
    pub fn add_linear(&mut self, indices: impl RangeBounds<usize>, slope: i64, constant: i64) {
        self.is_sheared = true;
        self.cover(1, &resolve(indices, self.len), true, &mut |hull, id| {
            hull.shear(id, (slope, constant))
        });
    }

    /// Returns the least y of the points at `indices`, if any is left.
    ///
    /// # Panics
    /// If there are no such indices.
    #[track_caller]
    pub fn lowest(&mut self, indices: impl RangeBounds<usize>) -> Option<i64> {
        let mut lowest = None::<i64>;
        self.cover(1, &resolve(indices, self.len), false, &mut |hull, mut id| {
            while id < hull.leaves() {
                let [left, right] = hull.nodes[id].bridge;
                id = hull.child(id, usize::from(right.y < left.y));
            }
            let y = hull.nodes[id].bridge[0].y;
            lowest = Some(lowest.map_or(y, |lowest| lowest.min(y)));
        });
        lowest
    }

    /// Returns the indices of the k points on the hull, ascending, in O(k log n). Those inside an
    /// edge count too, and the hull goes on to the last point, straight up if need be.
    pub fn border(&mut self) -> Vec<usize> {
        let everything = [i64::MIN, i64::MAX].map(|x| Point::new(x, x));
        let (mut border, mut parts) =
            (Vec::new(), Vec::from_iter(self.nodes[1].is_alive.then_some((1, everything))));
        while let Some((id, [first, last])) = parts.pop() {
            let id = self.fork(id);
            if id >= self.leaves() {
                border.push(id - self.leaves());
                continue;
            }
            self.push(id);
            let [left, right] = self.nodes[id].bridge;
            parts.extend((right <= last).then_some((2 * id + 1, [first.max(right), last])));
            parts.extend((first <= left).then_some((2 * id, [first, last.min(left)])));
        }
        border
    }

    fn leaves(&self) -> usize {
        self.nodes.len() / 2
    }

    /// Calls `visit` on the living nodes that make up `range`.
    fn cover(
        &mut self,
        id: usize,
        range: &Range<usize>,
        changes: bool,
        visit: &mut impl FnMut(&mut Self, usize),
    ) {
        let width = self.leaves() >> id.ilog2();
        let start = id * width - self.leaves();
        if !self.nodes[id].is_alive || range.end.min(start + width) <= range.start.max(start) {
            return;
        }
        if range.start <= start && start + width <= range.end {
            let id = if changes { id } else { self.fork(id) };
            return visit(self, id);
        }
        self.push(id);
        self.cover(2 * id, range, changes, visit);
        self.cover(2 * id + 1, range, changes, visit);
        if changes {
            self.pull(id);
        }
    }

    fn shear(&mut self, id: usize, (slope, constant): (i64, i64)) {
        let Node { bridge: [left, right], divide, pending, .. } = &mut self.nodes[id];
        [left, right, divide].into_iter().for_each(|point| point.y += slope * point.x + constant);
        *pending = (pending.0 + slope, pending.1 + constant);
    }

    #[inline]
    fn push(&mut self, id: usize) {
        let pending = std::mem::take(&mut self.nodes[id].pending);
        if pending != (0, 0) {
            self.shear(2 * id, pending);
            self.shear(2 * id + 1, pending);
        }
    }

    /// Goes down from a living node to the first that is a leaf or has two living children.
    #[inline]
    fn fork(&mut self, mut id: usize) -> usize {
        while id < self.leaves() && self.nodes[2 * id].is_alive != self.nodes[2 * id + 1].is_alive {
            self.push(id);
            id = 2 * id + usize::from(self.nodes[2 * id + 1].is_alive);
        }
        id
    }

    #[inline]
    fn child(&mut self, id: usize, side: usize) -> usize {
        self.push(id);
        self.fork(2 * id + side)
    }

    /// Finds a node's bridge by going down both halves at once.
    fn pull(&mut self, id: usize) {
        let alive = [2 * id, 2 * id + 1].map(|child| self.nodes[child].is_alive);
        self.nodes[id].is_alive = alive != [false; 2];
        if alive != [true; 2] {
            return;
        }
        let (mut a, mut b, divide) =
            (self.fork(2 * id), self.fork(2 * id + 1), self.nodes[id].divide);
        while a.min(b) < self.leaves() {
            let ([p, q], [r, s]) = (self.nodes[a].bridge, self.nodes[b].bridge);
            let above_rs = |point: Point| (s - r).cross(point - r);
            // Where the lines pq and rs meet, as seen from the divide, and scaled up.
            let meet = |p_at: i64, q_at: i64| {
                i128::from(q_at) * above_rs(p) - i128::from(p_at) * above_rs(q)
            };
            let (from_p, from_q) = (p - divide, q - divide);
            if p.turn(q, r) < 0 {
                a = self.child(a, 0);
            } else if above_rs(q) < 0 {
                b = self.child(b, 1);
            } else if r == s
                || (p != q && (meet(from_p.x, from_q.x), meet(from_p.y, from_q.y)) < (0, 0))
            {
                a = self.child(a, 1);
            } else {
                b = self.child(b, 0);
            }
        }
        self.nodes[id].bridge = [self.nodes[a].bridge[0], self.nodes[b].bridge[0]];
        self.nodes[id].ends = [a as u32, b as u32];
    }
}
