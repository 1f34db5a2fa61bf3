//! The cheapest flow that meets supplies, demands and lower bounds, by capacity scaling.
//!
//! ```
//! let mut network = algo_flow::MinCostBFlow::new(vec![3, -3]);
//! network.add_edge(0, 1, 0..=9, -1);
//! network.add_edge(1, 0, 1..=4, 5);
//! let best = network.solve().unwrap();
//! assert_eq!((best.cost, best.flows), (1, vec![4, 1]));
//! ```

use algo_graph::{Graph, bellman_ford};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

/// A network with a supply at each vertex, and bounds and costs of any sign on its edges. Negative
/// cycles are allowed. Solving takes about O(m² log m log U) for amounts up to U.
#[doc(alias = "minimum cost circulation")]
#[doc(alias = "capacity scaling")]
#[doc(alias = "최소 비용 순환")]
#[derive(Clone, Debug)]
pub struct MinCostBFlow {
    /// What each vertex has still to send.
    excesses: Vec<i64>,
    /// Edge i is arc 2i, and arc 2i + 1 takes its flow back: the ends and the cost, and the room.
    arcs: Vec<(usize, usize, i64)>,
    room: Vec<i64>,
    lower_bounds: Vec<i64>,
}

/// A cheapest flow, with the potentials that prove it. Cloning takes O(n + m).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheapestFlow {
    /// The total cost.
    pub cost: i128,
    /// What each edge carries, by id.
    pub flows: Vec<i64>,
    /// `cost + p[from] - p[to]` is positive only on edges at their lower bound, and negative only
    /// on those at their upper.
    pub potentials: Vec<i64>,
}

impl MinCostBFlow {
    /// Starts with a vertex for each of `supplies`, where a demand is negative, in O(1).
    pub fn new(supplies: Vec<i64>) -> Self {
        Self { excesses: supplies, arcs: Vec::new(), room: Vec::new(), lower_bounds: Vec::new() }
    }

    /// Adds an edge and returns its id, which counts from 0, in amortised O(1).
    ///
    /// # Panics
    /// If an end does not exist, or `bounds` is empty.
    #[track_caller]
    pub fn add_edge(
        &mut self,
        from: usize,
        to: usize,
        bounds: RangeInclusive<i64>,
        cost: i64,
    ) -> usize {
        assert!(!bounds.is_empty(), "the lower bound is above the upper");
        let (least, most) = bounds.into_inner();
        self.excesses[from] -= least;
        self.excesses[to] += least;
        self.arcs.extend([(from, to, cost), (to, from, -cost)]);
        self.room.extend([most - least, 0]);
        self.lower_bounds.push(least);
        self.lower_bounds.len() - 1
    }

    /// Returns a cheapest flow, if there is any flow.
    pub fn solve(mut self) -> Option<CheapestFlow> {
        let n = self.excesses.len();
        let (graph, mut potentials) = (Graph::directed(n, &self.arcs), vec![0; n]);
        let largest = self
            .room
            .iter()
            .chain(&self.excesses)
            .fold(1, |largest, amount| amount.abs().max(largest));
        // Each round sees only the arcs with room for its unit, and keeps their reduced costs from
        // being negative.
        for unit in (0..=largest.ilog2()).rev().map(|bit| 1 << bit) {
            for arc in graph.edges() {
                if self.room[arc.id] >= unit
                    && i128::from(arc.weight) + potentials[arc.from] < potentials[arc.to]
                {
                    self.send(arc.id, self.room[arc.id]);
                }
            }
            while self.augment(&graph, &mut potentials, unit) {}
        }
        if self.excesses.iter().any(|&excess| excess != 0) {
            return None;
        }
        // Distances are potentials too, and small ones.
        let open =
            self.arcs.iter().zip(&self.room).filter(|(_, room)| **room > 0).map(|(arc, _)| arc);
        let paths = bellman_ford(&Graph::directed(n, open), 0..n)?;
        let flows: Vec<i64> = self
            .room
            .chunks(2)
            .zip(&self.lower_bounds)
            .map(|(room, least)| least + room[1])
            .collect();
        let cost = self
            .arcs
            .iter()
            .step_by(2)
            .zip(&flows)
            .map(|(arc, &flow)| i128::from(arc.2) * i128::from(flow))
            .sum();
        Some(CheapestFlow {
            cost,
            flows,
            potentials: (0..n).filter_map(|vertex| paths.distance(vertex)).collect(),
        })
    }

    fn send(&mut self, arc: usize, amount: i64) {
        self.room[arc] -= amount;
        self.room[arc ^ 1] += amount;
        self.excesses[self.arcs[arc].0] -= amount;
        self.excesses[self.arcs[arc].1] += amount;
    }

    /// Sends at least `unit` along a cheapest path from a surplus to a need, if there is one.
    fn augment(&mut self, graph: &Graph<i64>, potentials: &mut [i128], unit: i64) -> bool {
        let mut best: Vec<_> = self
            .excesses
            .iter()
            .map(|&excess| (if excess >= unit { 0 } else { i128::MAX }, None))
            .collect();
        let mut heap: BinaryHeap<_> =
            (0..best.len()).filter(|&v| best[v].0 == 0).map(|v| Reverse((0, v))).collect();
        while let Some(Reverse((distance, vertex))) = heap.pop() {
            if self.excesses[vertex] <= -unit {
                potentials
                    .iter_mut()
                    .zip(&best)
                    .for_each(|(potential, best)| *potential += best.0.min(distance));
                let path: Vec<usize> =
                    std::iter::successors(best[vertex].1, |&arc: &usize| best[self.arcs[arc].0].1)
                        .collect();
                let wanted =
                    self.excesses[self.arcs[path[path.len() - 1]].0].min(-self.excesses[vertex]);
                let amount = path.iter().fold(wanted, |least, &arc| least.min(self.room[arc]));
                path.into_iter().for_each(|arc| self.send(arc, amount));
                return true;
            }
            if distance > best[vertex].0 {
                continue;
            }
            for arc in graph.edges_from(vertex).filter(|arc| self.room[arc.id] >= unit) {
                let further =
                    distance + i128::from(arc.weight) + potentials[vertex] - potentials[arc.to];
                if further < best[arc.to].0 {
                    best[arc.to] = (further, Some(arc.id));
                    heap.push(Reverse((further, arc.to)));
                }
            }
        }
        false
    }
}
