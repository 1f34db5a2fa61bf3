//! Disjoint sets that know the differences between their elements.
//!
//! Verified by `library-checker/unionfind_with_potential`.
//!
//! ```
//! use algo_algebra::Sum;
//!
//! let mut heights = algo_structures::PotentialUnionFind::<Sum<i32>>::new(3);
//! assert!(heights.relate(0, 1, 5));
//! assert!(heights.relate(1, 2, -2));
//! assert_eq!(heights.difference(0, 2), Some(3));
//! assert!(!heights.relate(0, 2, 4));
//! ```

use algo_algebra::{Group, make_room};

/// Hidden values `p[0..len]`, of which some differences are known. The group need not commute.
///
/// Methods take O(log n), and panic on an element past `len`.
#[doc(alias = "weighted DSU")]
#[doc(alias = "weighted union-find")]
#[derive(Clone, Debug)]
pub struct PotentialUnionFind<G: Group> {
    /// Each element's parent and what leads from there to it. A root has its size, negated.
    links: Vec<(i32, G::Value)>,
}

impl<G: Group> PotentialUnionFind<G>
where
    G::Value: PartialEq,
{
    /// Starts with nothing known, in O(n).
    pub fn new(len: usize) -> Self {
        assert!(len < 1 << 31, "too many elements");
        make_room::<(i32, G::Value)>(len);
        Self { links: vec![(-1, G::identity()); len] }
    }

    /// Counts the elements, in O(1).
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Returns whether there are no elements, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Records that `p[a] - p[b]` is `difference`: that is, `p[a] = combine(p[b], difference)`.
    /// Returns `false`, and records nothing, if that contradicts what is known.
    #[track_caller]
    pub fn relate(&mut self, a: usize, b: usize, difference: G::Value) -> bool {
        let ((a, from_a), (b, from_b)) = (self.hang_from_root(a), self.hang_from_root(b));
        let from_b = G::accumulate(&from_b, &difference);
        if a == b {
            return from_a == from_b;
        }
        let (child, from_child, root, from_root) = if self.links[a].0 > self.links[b].0 {
            (a, from_a, b, from_b)
        } else {
            (b, from_b, a, from_a)
        };
        self.links[root].0 += self.links[child].0;
        self.links[child] = (root as i32, G::accumulate(&from_root, &G::inverse(&from_child)));
        true
    }

    /// Returns whether the difference between `a` and `b` is known.
    #[track_caller]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.locate(a).0 == self.locate(b).0
    }

    /// Returns `p[a] - p[b]`, if it follows from what is known.
    #[track_caller]
    pub fn difference(&self, a: usize, b: usize) -> Option<G::Value> {
        let ((a, from_a), (b, from_b)) = (self.locate(a), self.locate(b));
        (a == b).then(|| G::difference(&from_a, &from_b))
    }

    /// Returns the root of `x` and the offset from it. Joining by size keeps the way short.
    #[track_caller]
    #[inline]
    fn locate(&self, x: usize) -> (usize, G::Value) {
        let (parent, mut total) = self.links[x].clone();
        let mut above = if parent < 0 { x } else { parent as usize };
        while let (parent @ 0.., offset) = &self.links[above] {
            (above, total) = (*parent as usize, G::accumulate(offset, &total));
        }
        (above, total)
    }

    #[track_caller]
    #[inline]
    fn hang_from_root(&mut self, x: usize) -> (usize, G::Value) {
        let (root, total) = self.locate(x);
        self.links[x] = (if root == x { self.links[x].0 } else { root as i32 }, total.clone());
        (root, total)
    }
}
