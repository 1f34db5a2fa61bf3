//! Connectivity of a graph whose edges come and go, when all changes are known beforehand.
//!
//! Verified by `boj/16911`.
//!
//! ```
//! use algo_structures::{OfflineConnectivity, RollbackUnionFind};
//!
//! let mut graph = OfflineConnectivity::new();
//! graph.link(0, 1);
//! graph.ask((1, 0));
//! graph.cut(1, 0);
//! graph.ask((1, 0));
//! assert_eq!(graph.answer(RollbackUnionFind::new(2), |sets, &(a, b)| sets.same(a, b)), [true, false]);
//! ```

use crate::{HashTable, RollbackUnionFind};
use algo_algebra::{Commutative, NoAction};
use std::ops::Range;

#[derive(Clone)]
enum Change<V> {
    Link(u32, u32),
    Add(u32, V),
}

/// A record of links, cuts and questions of type `Q`, answered together in O(q log q log n).
///
/// Recording takes O(1). With a monoid `M`, vertices have values and components have folds.
#[doc(alias = "offline dynamic connectivity")]
#[doc(alias = "segment tree on time")]
#[doc(alias = "오프라인 동적 연결성 판정")]
#[derive(Clone)]
pub struct OfflineConnectivity<Q, M: Commutative = NoAction> {
    questions: Vec<Q>,
    /// Each change, with the questions that see it.
    changes: Vec<(Range<usize>, Change<M::Value>)>,
    /// For each edge, the changes that put its present copies there.
    present: HashTable<(usize, usize), Vec<usize>>,
}

impl<Q> OfflineConnectivity<Q> {
    /// Starts with no edge. For vertices with values, use `default`.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<Q, M: Commutative> Default for OfflineConnectivity<Q, M> {
    fn default() -> Self {
        Self { questions: Vec::new(), changes: Vec::new(), present: HashTable::new() }
    }
}

impl<Q, M: Commutative> OfflineConnectivity<Q, M> {
    /// Adds an edge, which may be parallel to others.
    pub fn link(&mut self, a: usize, b: usize) {
        self.present.entry((a.min(b), a.max(b))).or_default().push(self.changes.len());
        self.changes.push((self.questions.len()..usize::MAX, Change::Link(a as u32, b as u32)));
    }

    /// Removes one edge between `a` and `b`.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn cut(&mut self, a: usize, b: usize) {
        let link = self.present.get_mut(&(a.min(b), a.max(b))).and_then(Vec::pop);
        self.changes[link.expect("there is no such edge")].0.end = self.questions.len();
    }

    /// Combines `value` into the value of `vertex`.
    pub fn add(&mut self, vertex: usize, value: M::Value) {
        self.changes.push((self.questions.len()..usize::MAX, Change::Add(vertex as u32, value)));
    }

    /// Asks `question` of the graph as it is now.
    pub fn ask(&mut self, question: Q) {
        self.questions.push(question);
    }

    /// Returns `reply(components, question)` for each question, starting from the vertices `sets`.
    pub fn answer<A>(
        &self,
        mut sets: RollbackUnionFind<M>,
        mut reply: impl FnMut(&RollbackUnionFind<M>, &Q) -> A,
    ) -> Vec<A> {
        let mut answers = Vec::with_capacity(self.questions.len());
        let all: Vec<_> = self.changes.iter().collect();
        self.descend(0..self.questions.len(), &all, &mut sets, &mut |sets, question| {
            answers.push(reply(sets, question))
        });
        answers
    }

    /// Makes the changes that last all through `span`, and hands the others to its halves.
    fn descend(
        &self,
        span: Range<usize>,
        changes: &[&(Range<usize>, Change<M::Value>)],
        sets: &mut RollbackUnionFind<M>,
        reply: &mut impl FnMut(&RollbackUnionFind<M>, &Q),
    ) {
        let (checkpoint, mut partial) = (sets.checkpoint(), Vec::new());
        for &entry in changes {
            let (life, change) = entry;
            if life.start <= span.start && span.end <= life.end {
                match change {
                    Change::Link(a, b) => _ = sets.union(*a as usize, *b as usize),
                    Change::Add(vertex, value) => sets.add(*vertex as usize, value.clone()),
                }
            } else if life.start.max(span.start) < life.end.min(span.end) {
                partial.push(entry);
            }
        }
        if partial.is_empty() {
            self.questions[span].iter().for_each(|question| reply(sets, question));
        } else {
            let middle = (span.start + span.end) / 2;
            self.descend(span.start..middle, &partial, sets, reply);
            self.descend(middle..span.end, &partial, sets, reply);
        }
        sets.roll_back(checkpoint);
    }
}
