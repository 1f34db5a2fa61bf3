//! The vertices that every path from a root must pass.

use super::depth_first::{DepthFirst, UNREACHED};
use crate::{Adjacency, Graph};

/// Returns, for each vertex, the last other one that all paths to it from `root` pass, by the method
/// of Lengauer and Tarjan, in O(n + m log n). The root gets itself, and what it cannot reach `None`.
///
/// ```
/// let graph = algo_graph::Graph::directed(5, [(0, 1), (0, 2), (1, 2), (2, 3)]);
/// assert_eq!(algo_graph::dominator_tree(&graph, 0), [Some(0), Some(0), Some(0), Some(2), None]);
/// ```
///
/// # Panics
/// If `root` is not a vertex.
#[doc(alias = "Lengauer-Tarjan")]
#[doc(alias = "immediate dominator")]
#[doc(alias = "도미네이터 트리")]
#[track_caller]
pub fn dominator_tree<W: Copy>(
    graph: &(impl Adjacency<W> + ?Sized),
    root: usize,
) -> Vec<Option<usize>> {
    let graph = &*graph.to_graph();
    let DepthFirst { vertices, ranks, parents } = DepthFirst::new(graph, &[root]);
    let (n, steps) = (vertices.len(), vertices.iter().flat_map(|&vertex| graph.edges_from(vertex)));
    let backwards = Graph::directed(n, steps.map(|edge| (ranks[edge.to], ranks[edge.from])));
    // A vertex's semidominator is the earliest with a path to it through later vertices only.
    let (mut semi, mut lowest): (Vec<usize>, Vec<usize>) = ((0..n).collect(), (0..n).collect());
    let (mut links, mut path) = (parents, Vec::new());
    let (mut waiting, mut dominators) = (vec![Vec::new(); n], vec![0; n]);
    for rank in (0..n).rev() {
        // Returns the vertex with the earliest semidominator among the ancestors after `rank`.
        let mut best_above = |semi: &[usize], start: usize| {
            let mut top = start;
            while links[top] > rank {
                path.push(top);
                top = links[top];
            }
            for below in path.drain(..).rev() {
                let above = std::mem::replace(&mut top, below);
                lowest[below] = if semi[lowest[above]] < semi[lowest[below]] {
                    lowest[above]
                } else {
                    lowest[below]
                };
                links[below] = links[above];
            }
            lowest[start]
        };
        for later in std::mem::take(&mut waiting[rank]) {
            let best = best_above(&semi, later);
            dominators[later] = if semi[best] == rank { rank } else { best };
        }
        for from in backwards.neighbours(rank) {
            semi[rank] =
                semi[rank].min(if from <= rank { from } else { semi[best_above(&semi, from)] });
        }
        waiting[semi[rank]].push(rank);
    }
    for rank in 1..n {
        if dominators[rank] != semi[rank] {
            dominators[rank] = dominators[dominators[rank]];
        }
    }
    ranks.into_iter().map(|rank| (rank != UNREACHED).then(|| vertices[dominators[rank]])).collect()
}
