//! A tree DP for every choice of root at once.
//!
//! Verified by `library-checker/tree_path_composite_sum`.
//!
//! ```
//! use algo_algebra::Max;
//! use algo_tree::reroot;
//!
//! // How far it is from each vertex to the farthest.
//! let tree = algo_graph::Graph::undirected(3, [(0, 1, 5), (1, 2, 2)]);
//! let farthest = reroot::<Max<u32>, _, _>(&tree, |_, &far| far, |edge, far| far + edge.weight);
//! assert_eq!(farthest, [7, 5, 7]);
//! ```

use crate::top_down::top_down;
use algo_algebra::{Monoid, prefetch};
use algo_graph::{Adjacency, Edge};

/// Returns, for each vertex, the result of the whole tree with that vertex as its root, in O(n).
///
/// The result of a subtree is `at_vertex(root, branches)`, where `branches` folds, by ascending
/// edge id, `across(edge, result)` for each child. That edge runs from the child to the root.
///
/// # Panics
/// If `tree` is not an undirected tree.
#[doc(alias = "rerooting")]
#[doc(alias = "전방향 트리 DP")]
#[track_caller]
pub fn reroot<M: Monoid, W: Copy, R>(
    tree: &(impl Adjacency<W> + ?Sized),
    mut at_vertex: impl FnMut(usize, &M::Value) -> R,
    mut across: impl FnMut(Edge<W>, &R) -> M::Value,
) -> Vec<R> {
    let tree = &*tree.to_undirected();
    let edges = top_down(tree, 0);
    // For each edge, what lies beyond it: as its greater end sees it, and as its lesser end does.
    let mut beyond = vec![[M::identity(), M::identity()]; edges.len()];
    let branch = |edge: Edge<W>| usize::from(edge.from < edge.to);
    for (i, edge) in edges.iter().enumerate().rev() {
        if let Some([soon, .., sooner]) = edges.get(i.saturating_sub(16)..i.saturating_sub(8)) {
            tree.prefetch_rows(soon.to, Some(sooner.to));
            prefetch(&beyond, sooner.id);
        }
        let children = tree.edges_from(edge.to).filter(|other| other.id != edge.id);
        let below =
            children.fold(M::identity(), |all, e| M::combine(&all, &beyond[e.id][branch(e)]));
        let upward = Edge { from: edge.to, to: edge.from, ..*edge };
        beyond[edge.id][branch(*edge)] = across(upward, &at_vertex(edge.to, &below));
    }
    let mut whole = vec![M::identity(); tree.vertex_count()];
    let mut afters = Vec::new();
    let entries = [(0, None)].into_iter().chain(edges.iter().map(|e| (e.to, Some(e.id))));
    for (i, (vertex, entry)) in entries.enumerate() {
        if let Some([sooner, .., soon]) = edges.get(i + 8..i + 16) {
            tree.prefetch_rows(soon.to, Some(sooner.to));
            prefetch(&whole, sooner.to);
        }
        for edge in tree.edges_from(vertex).rev() {
            let all = M::combine(&beyond[edge.id][branch(edge)], &whole[vertex]);
            afters.push(std::mem::replace(&mut whole[vertex], all));
        }
        let mut before = M::identity();
        for (edge, after) in tree.edges_from(vertex).zip(afters.drain(..).rev()) {
            if Some(edge.id) != entry {
                let others = at_vertex(vertex, &M::combine(&before, &after));
                beyond[edge.id][1 - branch(edge)] = across(edge, &others);
            }
            before = M::combine(&before, &beyond[edge.id][branch(edge)]);
        }
    }
    whole.iter().enumerate().map(|(vertex, branches)| at_vertex(vertex, branches)).collect()
}
