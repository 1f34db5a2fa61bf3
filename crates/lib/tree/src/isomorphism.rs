//! Which subtrees have the same shape.
//!
//! Verified by `library-checker/rooted_tree_isomorphism_classification`.

use crate::Tree;
use algo_structures::HashTable;

/// Returns a number for each vertex, equal just where the subtrees are isomorphic as rooted trees,
/// in O(n log n). The numbers run from 0 without gaps, and the root's is the greatest.
///
/// To compare two trees, hang both from one new root.
///
/// ```
/// assert_eq!(algo_tree::subtree_classes(&algo_tree::Tree::from_parents(&[0, 0, 1, 2])), [2, 1, 1, 0, 0]);
/// ```
#[doc(alias = "tree isomorphism")]
#[doc(alias = "AHU")]
#[doc(alias = "tree hash")]
#[doc(alias = "트리 동형 사상")]
pub fn subtree_classes(tree: &Tree) -> Vec<usize> {
    let (mut classes, mut count, mut children) = (vec![0; tree.len()], 0u32, Vec::new());
    // A list of one child needs no hash: its class is the index.
    let (mut by_children, mut by_only_child) = (HashTable::new(), vec![None; tree.len()]);
    for vertex in tree.preorder().rev() {
        children.clear();
        children.extend(tree.children(vertex).map(|child| classes[child] as u32));
        children.sort_unstable();
        let class = match children[..] {
            [only] => *by_only_child[only as usize].get_or_insert(count),
            _ => by_children
                .get(&children)
                .copied()
                .unwrap_or_else(|| *by_children.entry(children.clone()).or_insert(count)),
        };
        (classes[vertex], count) = (class as usize, count.max(class + 1));
    }
    classes
}
