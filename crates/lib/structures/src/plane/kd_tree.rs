//! Folds and updates over rectangles of points.
//!
//! ```
//! use algo_algebra::{Add, Sum};
//!
//! let mut points = algo_structures::KdTree::<i32, Sum<i32>, Add<i32>>::new(&[(0, 0), (5, 5), (9, 2)]);
//! points.set(0, 1);
//! points.set(1, 10);
//! points.apply(3..10, 0..10, 100);
//! assert_eq!(points.fold(0..10, 0..10), 111);
//! ```

use algo_algebra::{Action, Commutative, InOrder};
use std::ops::Range;

#[derive(Clone, Debug)]
struct Node<T, V, F> {
    /// The least and the greatest x and y of the points below.
    bounds: [[T; 2]; 2],
    /// The first of its two children, or 0 for a leaf.
    children: u32,
    /// How many of them have a value.
    count: u32,
    fold: V,
    /// The map that this node has had and its children have not.
    pending: Option<F>,
}

/// Values on points that are known beforehand, with rectangles updated and folded in O(√n). A point
/// is ignored until its value is first `set`.
#[doc(alias = "k-d tree")]
#[doc(alias = "KD 트리")]
#[derive(Clone)]
pub struct KdTree<T, M: Commutative, A: Action<M>> {
    nodes: Vec<Node<T, M::Value, A::Map>>,
    leaves: Vec<usize>,
}

impl<T: Ord + Copy + Default, M: Commutative, A: Action<M>> KdTree<T, M, A> {
    /// Takes the `points`, which may coincide, in O(n log² n).
    pub fn new(points: &[(T, T)]) -> Self {
        let mut tree = Self { nodes: vec![Self::blank()], leaves: vec![0; points.len()] };
        let mut points: Vec<_> =
            points.iter().zip(0..).map(|(&(x, y), index)| ([x, y], index)).collect();
        tree.build(0, 0, &mut points);
        tree
    }

    /// Counts the points, in O(1).
    pub fn len(&self) -> usize {
        self.leaves.len()
    }

    /// Returns whether there are no points, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn blank() -> Node<T, M::Value, A::Map> {
        Node {
            bounds: Default::default(),
            children: 0,
            count: 0,
            fold: M::identity(),
            pending: None,
        }
    }

    fn build(&mut self, id: usize, axis: usize, points: &mut [([T; 2], usize)]) {
        if let [(at, index)] = *points {
            (self.nodes[id].bounds, self.leaves[index]) = (at.map(|value| [value; 2]), id);
        }
        if points.len() <= 1 {
            return;
        }
        // A cut between two different coordinates, if one is near the middle, keeps the halves apart.
        points.sort_unstable_by_key(|(at, _)| (at[axis], at[1 - axis]));
        let (half, len) = (points.len() / 2, points.len());
        let clean = (len / 3 + 1..len - len / 3)
            .filter(|&cut| points[cut - 1].0[axis] != points[cut].0[axis]);
        let (cut, left) =
            (clean.min_by_key(|cut| cut.abs_diff(half)).unwrap_or(half), self.nodes.len());
        self.nodes.extend([Self::blank(), Self::blank()]);
        self.build(left, 1 - axis, &mut points[..cut]);
        self.build(left + 1, 1 - axis, &mut points[cut..]);
        let [a, b] = [left, left + 1].map(|child| self.nodes[child].bounds);
        self.nodes[id].bounds =
            [0, 1].map(|axis| [a[axis][0].min(b[axis][0]), a[axis][1].max(b[axis][1])]);
        self.nodes[id].children = left as u32;
    }

    /// Gives the point at `index` in the list the value `value`, in O(log n).
    #[track_caller]
    pub fn set(&mut self, index: usize, value: M::Value) {
        self.set_below(0, self.leaves[index], value);
    }

    fn set_below(&mut self, id: usize, leaf: usize, value: M::Value) {
        if id == leaf {
            (self.nodes[leaf].count, self.nodes[leaf].fold) = (1, value);
            return;
        }
        // What is below the right child was made after all that is below the left.
        let left = self.push(id);
        let goes_right =
            leaf == left + 1 || (1..=leaf).contains(&(self.nodes[left + 1].children as usize));
        self.set_below(left + usize::from(goes_right), leaf, value);
        self.pull(id, left);
    }

    /// Applies `map` to each value with x in `xs` and y in `ys`.
    pub fn apply(&mut self, xs: Range<T>, ys: Range<T>, map: A::Map) {
        self.apply_below(0, &[xs, ys], &map);
    }

    /// Returns the fold of the values with x in `xs` and y in `ys`.
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    pub fn fold(&self, xs: Range<T>, ys: Range<T>) -> M::Value {
        self.fold_below(0, &[xs, ys]).0
    }

    /// Returns whether all of a node's values are in `area`, or none; or `None` if it cannot tell.
    #[inline(always)]
    fn is_within(&self, id: usize, [xs, ys]: &[Range<T>; 2]) -> Option<bool> {
        let Node { bounds: [x, y], count, .. } = self.nodes[id];
        let none = (count == 0)
            | (x[1] < xs.start)
            | (x[0] >= xs.end)
            | (y[1] < ys.start)
            | (y[0] >= ys.end);
        let all = (xs.start <= x[0]) & (x[1] < xs.end) & (ys.start <= y[0]) & (y[1] < ys.end);
        (none | all).then_some(!none)
    }

    fn apply_below(&mut self, id: usize, area: &[Range<T>; 2], map: &A::Map) {
        match self.is_within(id, area) {
            Some(true) => self.apply_to(id, map),
            Some(false) => {}
            None => {
                let left = self.push(id);
                self.apply_below(left, area, map);
                self.apply_below(left + 1, area, map);
                self.pull(id, left);
            }
        }
    }

    fn fold_below(&self, id: usize, area: &[Range<T>; 2]) -> (M::Value, u32) {
        let node = &self.nodes[id];
        if let Some(within) = self.is_within(id, area) {
            return if within { (node.fold.clone(), node.count) } else { (M::identity(), 0) };
        }
        let left = node.children as usize;
        let (left, right) = (self.fold_below(left, area), self.fold_below(left + 1, area));
        let (fold, count) = (M::combine(&left.0, &right.0), left.1 + right.1);
        match &node.pending {
            Some(map) if count > 0 => (A::apply(map, &fold, count as usize), count),
            _ => (fold, count),
        }
    }

    #[inline(always)]
    fn apply_to(&mut self, id: usize, map: &A::Map) {
        let node = &mut self.nodes[id];
        if node.count > 0 {
            node.fold = A::apply(map, &node.fold, node.count as usize);
            node.pending = Some(node.pending.as_ref().map_or_else(
                || map.clone(),
                |older| A::compose(InOrder { earlier: older, later: map }),
            ));
        }
    }

    /// Hands down what a node owes its children, and returns the first.
    #[inline(always)]
    fn push(&mut self, id: usize) -> usize {
        let left = self.nodes[id].children as usize;
        if let Some(map) = self.nodes[id].pending.take() {
            self.apply_to(left, &map);
            self.apply_to(left + 1, &map);
        }
        left
    }

    #[inline(always)]
    fn pull(&mut self, id: usize, left: usize) {
        let (left, right) = (&self.nodes[left], &self.nodes[left + 1]);
        (self.nodes[id].count, self.nodes[id].fold) =
            (left.count + right.count, M::combine(&left.fold, &right.fold));
    }
}
