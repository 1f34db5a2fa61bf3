//! A depth-first search tree.

use crate::Graph;

pub(crate) const UNREACHED: usize = usize::MAX;

/// The vertices that a search reached, named by their ranks in its preorder.
pub(crate) struct DepthFirst {
    pub vertices: Vec<usize>,
    /// By vertex.
    pub ranks: Vec<usize>,
    /// By rank. The root is its own parent.
    pub parents: Vec<usize>,
}

impl DepthFirst {
    /// Searches as if `path` were the way that it had come.
    pub fn new<W: Copy>(graph: &Graph<W>, path: &[usize]) -> Self {
        let (mut ranks, mut stack) = (vec![UNREACHED; graph.vertex_count()], Vec::new());
        for (rank, &vertex) in path.iter().enumerate() {
            ranks[vertex] = rank;
            stack.push((rank, graph.neighbours(vertex)));
        }
        let (mut vertices, mut parents) =
            (path.to_vec(), (0..path.len()).map(|rank| rank.saturating_sub(1)).collect::<Vec<_>>());
        while let Some((rank, untried)) = stack.last_mut() {
            let Some(next) = untried.find(|&next| ranks[next] == UNREACHED) else {
                stack.pop();
                continue;
            };
            ranks[next] = vertices.len();
            vertices.push(next);
            parents.push(*rank);
            stack.push((ranks[next], graph.neighbours(next)));
        }
        Self { vertices, ranks, parents }
    }
}
