//! The cheapest way to send each amount of flow.
//!
//! Verified by `boj/11408`.
//!
//! ```
//! let mut routes = algo_flow::MinCostFlow::new(2);
//! routes.add_edge(0, 1, 3, 10);
//! routes.add_edge(0, 1, 2, -1);
//! assert_eq!(routes.clone().flow(0, 1), (5, 28));
//! assert_eq!(routes.slope(0, 1, 4), [(0, 0), (2, -2), (4, 18)]);
//! ```

use crate::{FlowEdge, MaxFlow};
use algo_algebra::{Bounded, Ring};
use algo_graph::{Graph, bellman_ford};
use std::{cmp::Reverse, collections::BinaryHeap, ops::Neg};

/// A directed network with capacities and costs in a signed integer type, and a flow in it that
/// each call adds to. Costs may be negative. The total cost, and any 4n costs added up, must fit
/// `T`.
///
/// Each method panics on a vertex or edge that does not exist.
#[doc(alias = "MCMF", alias = "McfGraph", alias = "MinCostFlowGraph")]
#[doc(alias = "min cost max flow")]
#[doc(alias = "최소 비용 최대 유량")]
#[derive(Clone, Debug)]
pub struct MinCostFlow<T> {
    network: MaxFlow<T>,
    /// The cost of each arc of the network.
    costs: Vec<T>,
}

impl<T: Ring + Bounded + Ord + Neg<Output = T>> MinCostFlow<T> {
    /// Starts with the vertices `0..n` and no edge, in O(1).
    pub fn new(n: usize) -> Self {
        Self { network: MaxFlow::new(n), costs: Vec::new() }
    }

    /// Adds an edge on which each unit costs `cost`, and returns its id, which counts from 0, in
    /// amortised O(1).
    ///
    /// # Panics
    /// If `capacity` is negative.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: T, cost: T) -> usize {
        self.costs.extend([cost, -cost]);
        self.network.add_edge(from, to, capacity)
    }

    /// Returns the edge `id` and its cost, in O(1).
    pub fn get_edge(&self, id: usize) -> (FlowEdge<T>, T) {
        (self.network.get_edge(id), self.costs[2 * id])
    }

    /// Returns the edges by id with their costs, each in O(1).
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (FlowEdge<T>, T)> + '_ {
        (0..self.costs.len() / 2).map(|id| self.get_edge(id))
    }

    /// Sends as much more as it can, as cheaply as it can, and returns the amount and its cost.
    /// Its time and its panics are those of [`slope`](Self::slope).
    #[track_caller]
    pub fn flow(&mut self, source: usize, sink: usize) -> (T, T) {
        self.flow_with_capacity(source, sink, T::GREATEST)
    }

    /// As [`flow`](Self::flow), but sends no more than `limit`.
    #[track_caller]
    pub fn flow_with_capacity(&mut self, source: usize, sink: usize, limit: T) -> (T, T) {
        let corners = self.slope(source, sink, limit);
        corners[corners.len() - 1]
    }

    /// As [`flow_with_capacity`](Self::flow_with_capacity), but returns the least cost of each amount on the way:
    /// the corners `(amount, cost)` of a convex line from `(0, 0)`, no three in a row.
    ///
    /// For an amount f it takes O(f (n + m) log m), and O(nm) more if a cost is negative or there
    /// is flow already.
    ///
    /// # Panics
    /// If `source` is `sink`, `limit` is negative, or a cycle with room has a negative cost.
    #[track_caller]
    pub fn slope(&mut self, source: usize, sink: usize, limit: T) -> Vec<(T, T)> {
        let graph = self.network.prepare(source, sink, limit);
        let mut heights = self.first_heights();
        let (mut amount, mut cost, mut last_price) = (T::zero(), T::zero(), None);
        let mut corners = vec![(amount, cost)];
        while amount < limit {
            let Some(path) = self.cheapest_path(&graph, &mut heights, source, sink) else { break };
            let price = heights[sink] - heights[source];
            let sent = if last_price.replace(price) == Some(price) {
                // Where two paths have one price there are often many: take them all at once.
                corners.pop();
                let is_free = |arc: usize| {
                    let edge = graph.edge(arc);
                    self.costs[arc] + heights[edge.from] == heights[edge.to]
                };
                self.network.saturate(&graph, source, sink, limit - amount, is_free)
            } else {
                self.network.augment(&path, limit - amount)
            };
            (amount, cost) = (amount + sent, cost + sent * price);
            corners.push((amount, cost));
        }
        corners
    }

    /// Returns heights such that no arc with room climbs more than it costs.
    fn first_heights(&self) -> Vec<T> {
        let MaxFlow { vertex_count: n, arcs, room } = &self.network;
        let open = (0..arcs.len()).filter(|&arc| room[arc] > T::zero());
        let graph =
            Graph::directed(*n, open.map(|arc| (arcs[arc].0, arcs[arc].1, self.costs[arc])));
        let paths = bellman_ford(&graph, 0..*n).expect("a cycle has a negative cost");
        (0..*n).filter_map(|v| paths.distance(v)).collect()
    }

    /// Returns the arcs of a cheapest path, by Dijkstra's algorithm on what each arc costs beyond
    /// its climb, and moves the heights so that this is nothing on any cheapest path.
    fn cheapest_path(
        &self,
        graph: &Graph,
        heights: &mut [T],
        source: usize,
        sink: usize,
    ) -> Option<Vec<usize>> {
        let (mut distances, mut entries) =
            (vec![T::GREATEST; heights.len()], vec![None; heights.len()]);
        let mut heap = BinaryHeap::from([Reverse((T::zero(), source))]);
        distances[source] = T::zero();
        loop {
            let Reverse((distance, from)) = heap.pop()?;
            if distance >= distances[sink] {
                break;
            }
            if distance > distances[from] {
                continue;
            }
            for arc in graph.edges_from(from).filter(|arc| self.network.room[arc.id] > T::zero()) {
                let further = distance + (self.costs[arc.id] + heights[from] - heights[arc.to]);
                if further < distances[arc.to] {
                    (distances[arc.to], entries[arc.to]) = (further, Some(arc.id));
                    heap.push(Reverse((further, arc.to)));
                }
            }
        }
        for (height, &distance) in heights.iter_mut().zip(&distances) {
            *height += distance.min(distances[sink]);
        }
        Some(std::iter::successors(entries[sink], |&arc| entries[graph.edge(arc).from]).collect())
    }
}
