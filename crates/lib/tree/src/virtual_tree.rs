//! A tree cut down to some vertices and the places where their paths meet.
//!
//! Verified by `boj/20535`.

use crate::Tree;

/// Returns the k `vertices` and their lowest common ancestors as a tree, in O(k log k): each once
/// and in preorder, with the index of its parent in this list. There are fewer than 2k.
///
/// ```
/// let tree = algo_tree::Tree::from_parents(&[0, 1, 1, 3]);
/// assert_eq!(algo_tree::virtual_tree(&tree, &[2, 4]), [(1, None), (4, Some(0)), (2, Some(0))]);
/// ```
///
/// # Panics
/// If a vertex does not exist.
#[doc(alias = "auxiliary tree")]
#[doc(alias = "compressed tree")]
#[doc(alias = "트리 압축")]
#[doc(alias = "가상 트리")]
#[track_caller]
pub fn virtual_tree(tree: &Tree, vertices: &[usize]) -> Vec<(usize, Option<usize>)> {
    let mut positions: Vec<usize> = vertices.iter().map(|&vertex| tree.position(vertex)).collect();
    positions.sort_unstable();
    for i in 1..vertices.len() {
        positions.push(
            tree.position(tree.lca(tree.vertex_at(positions[i - 1]), tree.vertex_at(positions[i]))),
        );
    }
    positions.sort_unstable();
    positions.dedup();
    // The ancestors of the last vertex, each as its index and the end of its subtree.
    let mut open: Vec<(usize, usize)> = Vec::new();
    let place = |(index, position): (usize, usize)| {
        while open.last().is_some_and(|&(_, end)| end <= position) {
            open.pop();
        }
        let (vertex, parent) = (tree.vertex_at(position), open.last().map(|above| above.0));
        open.push((index, tree.subtree(vertex).end));
        (vertex, parent)
    };
    positions.into_iter().enumerate().map(place).collect()
}
