//! Flows in which each edge must carry at least some amount.
//!
//! ```
//! let mut pipes = algo_flow::BoundedFlow::new(3);
//! pipes.add_edge(0, 1, 0..=5);
//! pipes.add_edge(1, 2, 2..=9);
//! assert_eq!((pipes.max_flow(0, 2), pipes.min_flow(0, 2)), (Some((5, vec![5, 5])), Some((2, vec![2, 2]))));
//! assert_eq!(pipes.circulation(), None);
//! ```

use crate::MaxFlow;
use algo_algebra::{Bounded, Ring};
use std::ops::{Neg, RangeInclusive};

/// A network whose edges have lower and upper bounds, of a signed type. Each solution takes O(n²m),
/// and gives what each edge carries, by id.
#[doc(alias = "flow with lower bounds")]
#[doc(alias = "circulation")]
#[doc(alias = "LR flow")]
#[doc(alias = "하한이 있는 유량")]
#[doc(alias = "서큘레이션")]
#[derive(Clone, Debug)]
pub struct BoundedFlow<T> {
    /// What each edge may carry above its lower bound, and two more vertices for the surpluses.
    slack: MaxFlow<T>,
    lower_bounds: Vec<T>,
    surpluses: Vec<T>,
}

impl<T: Ring + Bounded + Ord + Neg<Output = T>> BoundedFlow<T> {
    /// Starts with the vertices `0..n` and no edge, in O(n).
    pub fn new(n: usize) -> Self {
        Self { slack: MaxFlow::new(n + 2), lower_bounds: Vec::new(), surpluses: vec![T::zero(); n] }
    }

    /// Adds an edge and returns its id, which counts from 0, in amortised O(1).
    ///
    /// # Panics
    /// If an end does not exist, or `bounds` is empty.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, bounds: RangeInclusive<T>) -> usize {
        let (least, most) = bounds.into_inner();
        self.surpluses[from] -= least;
        self.surpluses[to] += least;
        self.lower_bounds.push(least);
        self.slack.add_edge(from, to, most - least)
    }

    /// Returns flows under which as much enters each vertex as leaves it, if there are any.
    #[track_caller]
    pub fn circulation(&self) -> Option<Vec<T>> {
        self.balanced(&[]).map(|network| self.flows(&network))
    }

    /// Returns the most that can go from `source` to `sink`, and the flows, if the bounds allow any.
    ///
    /// # Panics
    /// Unless those are two vertices.
    #[track_caller]
    pub fn max_flow(&self, source: usize, sink: usize) -> Option<(T, Vec<T>)> {
        let mut network = self.balanced(&[(sink, source), (source, sink)])?;
        let [back, forth] = [0, 1].map(|i| self.lower_bounds.len() + i);
        let sent = network.get_edge(back).flow - network.get_edge(forth).flow;
        [back, forth].into_iter().for_each(|id| network.change_edge(id, T::zero(), T::zero()));
        Some((sent + network.flow(source, sink), self.flows(&network)))
    }

    /// As [`max_flow`](Self::max_flow), for the least. It is negative if flow can run backwards.
    #[track_caller]
    pub fn min_flow(&self, source: usize, sink: usize) -> Option<(T, Vec<T>)> {
        self.max_flow(sink, source).map(|(back, flows)| (-back, flows))
    }

    /// Evens out the surpluses that the lower bounds leave, with some `unlimited` edges more.
    #[track_caller]
    fn balanced(&self, unlimited: &[(usize, usize)]) -> Option<MaxFlow<T>> {
        let (mut network, n, mut total) = (self.slack.clone(), self.surpluses.len(), T::zero());
        for &(from, to) in unlimited {
            assert!(from < n && to < n && from != to, "source and sink must be two of 0..{n}");
            network.add_edge(from, to, T::GREATEST);
        }
        for (vertex, &surplus) in self.surpluses.iter().enumerate() {
            if surplus > T::zero() {
                network.add_edge(n, vertex, surplus);
                total += surplus;
            } else {
                network.add_edge(vertex, n + 1, -surplus);
            }
        }
        (network.flow(n, n + 1) == total).then_some(network)
    }

    fn flows(&self, network: &MaxFlow<T>) -> Vec<T> {
        network.edges().zip(&self.lower_bounds).map(|(edge, &least)| least + edge.flow).collect()
    }
}
