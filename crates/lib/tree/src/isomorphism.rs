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
    let (mut classes, mut known) = (vec![0; tree.len()], HashTable::new());
    for vertex in tree.preorder().rev() {
        let mut children: Vec<u32> =
            tree.children(vertex).map(|child| classes[child] as u32).collect();
        children.sort_unstable();
        let next = known.len();
        classes[vertex] = *known.entry(children).or_insert(next);
    }
    classes
}
