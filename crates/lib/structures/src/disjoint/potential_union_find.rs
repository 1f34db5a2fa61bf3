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

use algo_algebra::Group;

/// Hidden values `p[0..len]`, of which some differences are known. The group need not commute.
///
/// Methods take O(log n), and panic on an element past `len`.
#[doc(alias = "weighted DSU")]
#[doc(alias = "weighted union-find")]
#[derive(Clone, Debug)]
pub struct PotentialUnionFind<G: Group> {
    parent: Vec<usize>,
    size: Vec<usize>,
    /// `p[x]` is `p[parent[x]]` combined with `offset[x]`; a root's is the identity.
    offset: Vec<G::Value>,
}

impl<G: Group> PotentialUnionFind<G>
where
    G::Value: PartialEq,
{
    /// Starts with nothing known, in O(n).
    pub fn new(len: usize) -> Self {
        Self { parent: (0..len).collect(), size: vec![1; len], offset: vec![G::identity(); len] }
    }

    /// Counts the elements, in O(1).
    pub fn len(&self) -> usize {
        self.parent.len()
    }

    /// Returns whether there are no elements, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Records that `p[a] - p[b]` is `difference`: that is, `p[a] = combine(p[b], difference)`.
    /// Returns `false`, and records nothing, if that contradicts what is known.
    #[track_caller]
    pub fn relate(&mut self, a: usize, b: usize, difference: G::Value) -> bool {
        let ((a, from_a), (b, from_b)) = (self.locate(a), self.locate(b));
        let from_b = G::accumulate(&from_b, &difference);
        if a == b {
            return from_a == from_b;
        }
        let (child, from_child, root, from_root) = if self.size[a] < self.size[b] {
            (a, from_a, b, from_b)
        } else {
            (b, from_b, a, from_a)
        };
        self.parent[child] = root;
        self.size[root] += self.size[child];
        self.offset[child] = G::accumulate(&from_root, &G::inverse(&from_child));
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
    fn locate(&self, mut x: usize) -> (usize, G::Value) {
        let mut total = G::identity();
        while self.parent[x] != x {
            total = G::accumulate(&self.offset[x], &total);
            x = self.parent[x];
        }
        (x, total)
    }
}
