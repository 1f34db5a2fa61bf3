//! Maximum flow and minimum cut, by Dinic's algorithm.
//!
//! Verified by `boj/6086`.
//!
//! ```
//! let mut pipes = algo_flow::MaxFlow::new(4);
//! for (from, to, capacity) in [(0, 1, 9), (1, 2, 2), (1, 3, 1), (2, 3, 9)] {
//!     pipes.add_edge(from, to, capacity);
//! }
//! assert_eq!(pipes.flow(0, 3), 3);
//! assert_eq!(pipes.get_edge(3).flow, 2);
//! assert_eq!(pipes.min_cut(0), [true, true, false, false]);
//! ```

use algo_algebra::{Bounded, Ring};
use algo_graph::{Edge, Graph, bfs};

/// An edge of a network, with what it carries now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlowEdge<T> {
    /// The vertex that it leaves.
    pub from: usize,
    /// The vertex that it enters.
    pub to: usize,
    /// The most that it can carry.
    pub capacity: T,
    /// What it carries.
    pub flow: T,
}

/// A directed network with integer capacities, and a flow in it that each call adds to.
///
/// Each method panics on a vertex or edge that does not exist.
#[doc(alias = "Dinic")]
#[doc(alias = "min cut")]
#[doc(alias = "디닉")]
#[doc(alias = "MfGraph")]
#[doc(alias = "최대 유량")]
#[doc(alias = "네트워크 플로우")]
#[doc(alias = "최소 컷")]
#[derive(Clone, Debug)]
pub struct MaxFlow<T> {
    pub(crate) vertex_count: usize,
    /// Edge i is arc 2i, and arc 2i + 1 takes its flow back.
    pub(crate) arcs: Vec<(usize, usize)>,
    /// How much more each arc can carry.
    pub(crate) room: Vec<T>,
}

impl<T: Ring + Bounded + Ord> MaxFlow<T> {
    /// Starts with the vertices `0..n` and no edge, in O(1).
    pub fn new(n: usize) -> Self {
        Self { vertex_count: n, arcs: Vec::new(), room: Vec::new() }
    }

    /// Adds an edge and returns its id, which counts from 0, in amortised O(1).
    ///
    /// # Panics
    /// If `capacity` is negative.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: T) -> usize {
        let n = self.vertex_count;
        assert!(from < n && to < n, "edge ({from}, {to}) is not within 0..{n}");
        assert!(capacity >= T::zero(), "a capacity is negative");
        self.arcs.extend([(from, to), (to, from)]);
        self.room.extend([capacity, T::zero()]);
        self.arcs.len() / 2 - 1
    }

    /// Returns the edge `id`, in O(1).
    pub fn get_edge(&self, id: usize) -> FlowEdge<T> {
        let ((from, to), flow) = (self.arcs[2 * id], self.room[2 * id + 1]);
        FlowEdge { from, to, capacity: self.room[2 * id] + flow, flow }
    }

    /// Returns the edges by id, each in O(1).
    pub fn edges(&self) -> impl ExactSizeIterator<Item = FlowEdge<T>> + '_ {
        (0..self.arcs.len() / 2).map(|id| self.get_edge(id))
    }

    /// Sets the capacity and the flow of one edge, and of no other, in O(1).
    ///
    /// # Panics
    /// Unless `0 <= flow <= capacity`.
    #[track_caller]
    pub fn change_edge(&mut self, id: usize, capacity: T, flow: T) {
        assert!(T::zero() <= flow && flow <= capacity, "the flow must be within the capacity");
        (self.room[2 * id], self.room[2 * id + 1]) = (capacity - flow, flow);
    }

    /// Sends as much more as it can from `source` to `sink`, up to the greatest `T`, and returns
    /// how much. Takes O(n²m), and O(m√m) if all capacities are 1.
    ///
    /// # Panics
    /// If `source` is `sink`.
    #[doc(alias = "max_flow")]
    #[track_caller]
    pub fn flow(&mut self, source: usize, sink: usize) -> T {
        self.flow_with_capacity(source, sink, T::GREATEST)
    }

    /// As [`flow`](Self::flow), but sends no more than `limit`.
    ///
    /// # Panics
    /// If `source` is `sink`, or `limit` is negative.
    #[track_caller]
    pub fn flow_with_capacity(&mut self, source: usize, sink: usize, limit: T) -> T {
        let graph = self.prepare(source, sink, limit);
        self.saturate(&graph, source, sink, limit, |_| true)
    }

    /// Returns which vertices `source` could still send to, in O(n + m). After a maximum flow, they
    /// are the smallest side of a minimum cut that holds `source`.
    #[track_caller]
    pub fn min_cut(&self, source: usize) -> Vec<bool> {
        let open = (0..self.arcs.len()).filter(|&arc| self.room[arc] > T::zero());
        let paths =
            bfs(&Graph::directed(self.vertex_count, open.map(|arc| self.arcs[arc])), [source]);
        (0..self.vertex_count).map(|v| paths.distance(v).is_some()).collect()
    }

    /// Checks a request for flow, and returns the graph whose edge ids are the arcs.
    #[track_caller]
    pub(crate) fn prepare(&self, source: usize, sink: usize, limit: T) -> Graph {
        let n = self.vertex_count;
        assert!(source < n && sink < n && source != sink, "source and sink must be two of 0..{n}");
        assert!(limit >= T::zero(), "the limit is negative");
        Graph::directed(n, &self.arcs)
    }

    /// Sends as much as it can, up to `limit`, along the arcs of `path`.
    pub(crate) fn augment(&mut self, path: &[usize], limit: T) -> T {
        let amount = path.iter().fold(limit, |least, &arc| least.min(self.room[arc]));
        for &arc in path {
            self.room[arc] -= amount;
            self.room[arc ^ 1] += amount;
        }
        amount
    }

    /// Sends as much as it can, up to `limit`, over the arcs that are `allowed`.
    pub(crate) fn saturate(
        &mut self,
        graph: &Graph,
        source: usize,
        sink: usize,
        limit: T,
        allowed: impl Fn(usize) -> bool,
    ) -> T {
        let is_open = |room: &[T], arc: usize| room[arc] > T::zero() && allowed(arc);
        let (mut left, mut levels) = (limit, vec![0; self.vertex_count]);
        let (mut queue, mut path) = (Vec::with_capacity(levels.len()), Vec::<usize>::new());
        while left > T::zero() {
            // Levels count from the sink, so that every step down from the source leads to it.
            levels.fill(u32::MAX);
            queue.clear();
            queue.push(sink);
            let mut done = 0;
            levels[sink] = 0;
            while levels[source] == u32::MAX {
                let Some(&nearer) = queue.get(done) else { return limit - left };
                for back in graph.edges_from(nearer) {
                    if levels[back.to] == u32::MAX && is_open(&self.room, back.id ^ 1) {
                        levels[back.to] = levels[nearer] + 1;
                        queue.push(back.to);
                    }
                }
                done += 1;
            }

            let mut untried: Vec<_> =
                (0..levels.len()).map(|v| graph.edges_from(v).peekable()).collect();
            path.clear();
            while left > T::zero() {
                let at = path.last().map_or(source, |&arc| self.arcs[arc].1);
                if at == sink {
                    left -= self.augment(&path, left);
                    path.truncate(
                        path.iter().take_while(|&&arc| self.room[arc] > T::zero()).count(),
                    );
                    continue;
                }
                let leads_on =
                    |arc: &Edge| levels[arc.to] == levels[at] - 1 && is_open(&self.room, arc.id);
                while untried[at].next_if(|arc| !leads_on(arc)).is_some() {}
                if let Some(step) = untried[at].peek() {
                    path.push(step.id);
                } else {
                    levels[at] = u32::MAX;
                    if path.pop().is_none() {
                        break;
                    }
                }
            }
        }
        limit
    }
}
