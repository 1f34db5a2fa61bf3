//! Connectivity by the edges that a graph lacks.

use crate::Adjacency;

/// Returns the connected components of the complement, without building it, in O(n + m).
///
/// ```
/// let star = algo_graph::Graph::undirected(3, [(0, 1), (0, 2)]);
/// assert_eq!(algo_graph::complement_components(&star), [vec![2, 1], vec![0]]);
/// ```
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "complement graph BFS")]
#[doc(alias = "여그래프")]
#[track_caller]
pub fn complement_components<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Vec<Vec<usize>> {
    let graph = &*graph.to_undirected();
    assert!(!graph.is_directed(), "the graph must be undirected");
    let mut unseen: Vec<usize> = (0..graph.vertex_count()).collect();
    let (mut marked_by, mut components) = (vec![usize::MAX; unseen.len()], Vec::new());
    while let Some(first) = unseen.pop() {
        let (mut members, mut done) = (vec![first], 0);
        while let Some(&vertex) = members.get(done) {
            // A vertex that stays unseen is paid for by an edge.
            graph.neighbours(vertex).for_each(|other| marked_by[other] = vertex);
            members.extend(unseen.iter().filter(|&&other| marked_by[other] != vertex));
            unseen.retain(|&other| marked_by[other] == vertex);
            done += 1;
        }
        components.push(members);
    }
    components
}
