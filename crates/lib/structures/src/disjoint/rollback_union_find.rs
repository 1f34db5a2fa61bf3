//! Disjoint sets whose changes can be undone.
//!
//! Verified by `boj/16911`.
//!
//! ```
//! let mut sets = algo_structures::RollbackUnionFind::new(3);
//! sets.union(0, 1);
//! let before = sets.checkpoint();
//! sets.union(1, 2);
//! sets.roll_back(before);
//! assert!(sets.same(0, 1) && !sets.same(1, 2));
//! ```

use crate::std_traits::from_values;
use algo_algebra::{Commutative, NoAction};

/// A union-find that undoes its latest changes, and may keep a fold of `M` for each set.
///
/// Methods take O(log n) unless they say otherwise, and panic on an element past `len`.
#[doc(alias = "DSU with rollback")]
#[doc(alias = "undo DSU")]
#[doc(alias = "롤백 유니온 파인드")]
#[derive(Clone, Debug)]
pub struct RollbackUnionFind<M: Commutative = NoAction> {
    /// Each element's parent, or for a root the size of its set, negated; and a root's fold.
    nodes: Vec<(i32, M::Value)>,
    /// What each changed node held before.
    history: Vec<(u32, i32, M::Value)>,
    sets: usize,
}

impl RollbackUnionFind {
    /// Puts each of `0..len` in a set of its own, in O(n).
    #[track_caller]
    pub fn new(len: usize) -> Self {
        Self::from_vec(vec![(); len])
    }
}

impl<M: Commutative> RollbackUnionFind<M> {
    /// Makes a set of one element for each of `values`, in O(n).
    #[track_caller]
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        assert!(values.len() < 1 << 31, "too many elements");
        Self {
            sets: values.len(),
            nodes: values.into_iter().map(|value| (-1, value)).collect(),
            history: Vec::new(),
        }
    }

    /// Counts the elements, in O(1).
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Returns whether there are no elements, in O(1).
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Returns the element that stands for the set of `x`.
    #[doc(alias = "leader")]
    #[inline]
    #[track_caller]
    pub fn find(&self, mut x: usize) -> usize {
        while self.nodes[x].0 >= 0 {
            x = self.nodes[x].0 as usize;
        }
        x
    }

    /// Returns whether `a` and `b` are in one set.
    #[doc(alias = "connected")]
    #[track_caller]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    /// Counts the elements in the set of `x`.
    #[doc(alias = "group_size")]
    #[track_caller]
    pub fn size(&self, x: usize) -> usize {
        -self.nodes[self.find(x)].0 as usize
    }

    /// Counts the sets, in O(1).
    #[doc(alias = "count")]
    #[doc(alias = "components")]
    pub fn group_count(&self) -> usize {
        self.sets
    }

    /// Returns the fold of the values in the set of `x`.
    #[track_caller]
    pub fn fold(&self, x: usize) -> M::Value {
        self.nodes[self.find(x)].1.clone()
    }

    /// Joins the sets of `a` and `b`. Returns whether they were apart.
    #[doc(alias = "unite")]
    #[doc(alias = "merge")]
    #[track_caller]
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        if a != b {
            let (root, child) = if self.nodes[a].0 <= self.nodes[b].0 { (a, b) } else { (b, a) };
            let fold = M::combine(&self.nodes[a].1, &self.nodes[b].1);
            self.change(root, self.nodes[a].0 + self.nodes[b].0, fold);
            self.change(child, root as i32, M::identity());
            self.sets -= 1;
        }
        a != b
    }

    /// Combines `value` into the value of `x`.
    #[track_caller]
    pub fn add(&mut self, x: usize, value: M::Value) {
        let root = self.find(x);
        self.change(root, self.nodes[root].0, M::combine(&self.nodes[root].1, &value));
    }

    /// Returns a mark for the present state, in O(1). Rolling back past it makes it meaningless.
    pub fn checkpoint(&self) -> usize {
        self.history.len()
    }

    /// Undoes all changes since `checkpoint`, each in O(1).
    #[track_caller]
    pub fn roll_back(&mut self, checkpoint: usize) {
        assert!(checkpoint <= self.history.len(), "that checkpoint was rolled back already");
        for (x, link, fold) in self.history.drain(checkpoint..).rev() {
            self.sets += usize::from(self.nodes[x as usize].0 >= 0);
            self.nodes[x as usize] = (link, fold);
        }
    }

    fn change(&mut self, x: usize, link: i32, fold: M::Value) {
        let (link, fold) = std::mem::replace(&mut self.nodes[x], (link, fold));
        self.history.push((x as u32, link, fold));
    }
}

from_values!([M: Commutative] RollbackUnionFind<M>, M::Value);
