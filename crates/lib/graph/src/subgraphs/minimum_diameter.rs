//! The spanning tree whose longest path is shortest.

use crate::{Adjacency, Edge, Graph, dijkstra};

/// Returns the diameter and the edges of a spanning tree with the least diameter, if the graph is
/// connected, in O(nm log m). It is the tree of shortest paths from the graph's absolute centre,
/// which may lie inside an edge.
///
/// ```
/// let ring = algo_graph::Graph::undirected(3, [(0, 1, 2), (1, 2, 3), (2, 0, 4)]);
/// assert_eq!(algo_graph::minimum_diameter_spanning_tree(&ring).unwrap().0, 5);
/// ```
///
/// # Panics
/// If the graph is directed or has no vertex, or a weight is negative.
#[doc(alias = "MDST")]
#[doc(alias = "absolute center")]
#[doc(alias = "최소 지름 스패닝 트리")]
#[track_caller]
pub fn minimum_diameter_spanning_tree(
    graph: &(impl Adjacency<i64> + ?Sized),
) -> Option<(i64, Vec<Edge<i64>>)> {
    let graph = &*graph.to_undirected();
    let n = graph.vertex_count();
    assert!(!graph.is_directed() && n > 0, "the graph must be undirected, with a vertex");
    let mut known = Distances { rows: vec![Vec::new(); n], reach: vec![0; n] };
    known.search_from(graph, 0)?;
    // The best diameter, its edge, and twice the way along that to the centre.
    let mut best: Option<(i64, Edge<i64>, i64)> = None;
    for near in 0..n {
        let mut order = Vec::new();
        for edge in graph.edges_from(near).filter(|edge| edge.to != near) {
            // A step along the edge brings the farthest vertex at most that much nearer.
            let least = known.reach[near] + known.reach[edge.to] - edge.weight;
            if best.is_some_and(|best| least >= best.0) {
                continue;
            }
            for end in [near, edge.to] {
                // The search from the farthest vertex is the one that rules out most other edges.
                let farthest = known.search_from(graph, end)?;
                known.search_from(graph, farthest)?;
            }
            let own = &known.rows[near];
            if order.is_empty() {
                order.extend(0..n);
                order.sort_unstable_by_key(|&vertex| (-own[vertex], vertex));
            }
            // The vertices that are farthest from this end are reached through the other.
            let mut beyond = -edge.weight;
            for &vertex in &order {
                let along = (beyond + edge.weight - own[vertex]).clamp(0, 2 * edge.weight);
                let diameter = (2 * own[vertex] + along).max(2 * (beyond + edge.weight) - along);
                if best.map_or(true, |best| diameter < best.0) {
                    best = Some((diameter, edge, along));
                }
                beyond = beyond.max(known.rows[edge.to][vertex]);
            }
        }
    }
    let Some((diameter, middle, along)) = best else { return Some((0, Vec::new())) };
    let doubled = graph.edges().map(|edge| (edge.from, edge.to, 2 * edge.weight));
    let split = Graph::undirected(
        n + 1,
        doubled.chain([(n, middle.from, along), (n, middle.to, 2 * middle.weight - along)]),
    );
    let ids = dijkstra(&split, [n]).last_edges(&split).into_iter().flatten().map(|edge| edge.id);
    let mut edges: Vec<_> =
        ids.filter(|&id| id < graph.edge_count()).map(|id| graph.edge(id)).collect();
    edges.extend((edges.len() < n - 1).then(|| graph.edge(middle.id)));
    Some((diameter, edges))
}

/// The distances from those vertices that have been needed so far.
struct Distances {
    rows: Vec<Vec<i64>>,
    /// How far each vertex is from the farthest of them.
    reach: Vec<i64>,
}

impl Distances {
    /// Fills in the row of `source`. Returns the farthest vertex, if the graph is connected.
    #[track_caller]
    fn search_from(&mut self, graph: &Graph<i64>, source: usize) -> Option<usize> {
        let (row, vertices) = (&mut self.rows[source], 0..self.reach.len());
        if row.is_empty() {
            let paths = dijkstra(graph, [source]);
            *row = vertices.clone().map(|vertex| paths.distance(vertex)).collect::<Option<_>>()?;
            self.reach.iter_mut().zip(&*row).for_each(|(reach, &far)| *reach = far.max(*reach));
        }
        vertices.max_by_key(|&vertex| row[vertex])
    }
}
