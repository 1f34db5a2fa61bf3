//! The sets of vertices that no two edges can part.

use crate::Adjacency;
use algo_random::{Random, Rng};
use algo_structures::HashTable;

/// Returns the three-edge-connected components, each ascending, in the order of their least
/// vertices, in O(n + m). It hashes, and errs with a probability of about m² / 2^64.
///
/// ```
/// let graph = algo_graph::Graph::undirected(3, [(0, 1), (0, 1), (1, 2), (2, 0)]);
/// assert_eq!(algo_graph::three_edge_connected_components(&graph), [vec![0, 1], vec![2]]);
/// ```
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "3ECC")]
#[doc(alias = "cut pairs")]
#[doc(alias = "삼중 간선 연결 요소")]
#[track_caller]
pub fn three_edge_connected_components<W: Copy>(
    graph: &(impl Adjacency<W> + ?Sized),
) -> Vec<Vec<usize>> {
    let graph = &*graph.to_undirected();
    assert!(!graph.is_directed(), "the graph must be undirected");
    let (n, mut random) = (graph.vertex_count(), Rng::new(graph.edge_count() as u64));
    // A vertex's signature starts as that of its tree in a spanning forest.
    let (mut signatures, mut forest, mut in_forest) =
        (vec![0u64; n], Vec::new(), vec![false; graph.edge_count()]);
    let mut stack = Vec::new();
    for root in 0..n {
        if signatures[root] == 0 {
            signatures[root] = random.range(1..);
            stack.push(root);
        }
        while let Some(vertex) = stack.pop() {
            for edge in graph.edges_from(vertex) {
                if signatures[edge.to] == 0 {
                    (signatures[edge.to], in_forest[edge.id]) = (signatures[root], true);
                    forest.push(edge);
                    stack.push(edge.to);
                }
            }
        }
    }
    // Label each edge with the xor of random cycles through it. Two edges are a cut just if their
    // labels agree, and those of one label part the graph into a ring of pieces.
    let (mut labels, mut open_rings) = (vec![0u64; n], HashTable::new());
    for edge in graph.edges().filter(|edge| !in_forest[edge.id]) {
        let label: u64 = random.range(..);
        labels[edge.from] ^= label;
        labels[edge.to] ^= label;
        open_rings.insert(label, ());
    }
    // Crossing an edge changes the signature at random, but once round a ring changes nothing.
    let (mut changes, mut first_in_ring) = (vec![0u64; n], HashTable::new());
    for edge in forest.iter().rev() {
        let (label, change) = (labels[edge.to], random.range(..));
        labels[edge.from] ^= label;
        changes[edge.to] = change;
        if label != 0 && !open_rings.contains_key(&label) {
            changes[*first_in_ring.entry(label).or_insert(edge.to)] ^= change;
        }
    }
    forest.iter().for_each(|edge| signatures[edge.to] = signatures[edge.from] ^ changes[edge.to]);
    let (mut components, mut indices) = (Vec::new(), HashTable::new());
    for (vertex, signature) in signatures.into_iter().enumerate() {
        let index = *indices.entry(signature).or_insert(components.len());
        components.resize(indices.len(), Vec::new());
        components[index].push(vertex);
    }
    components
}
