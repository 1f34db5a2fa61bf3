//! The ranges of a permutation whose values are a range too.
//!
//! Verified by `library-checker/common_interval_decomposition_tree`.
//!
//! ```
//! let nodes = algo_tree::common_interval_tree(&[1, 3, 0, 2, 4]);
//! let inner = nodes.iter().filter(|node| node.range.len() > 1);
//! assert!(inner.map(|node| (node.range.clone(), node.is_linear)).eq([(0..5, true), (0..4, false)]));
//! ```

use algo_algebra::Min;
use algo_structures::SparseTable;
use std::ops::Range;

/// A common interval that overlaps no other, as a node of their tree. Cloning takes O(1).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IntervalNode {
    /// Its indices.
    pub range: Range<usize>,
    /// The index of the next larger node.
    pub parent: Option<usize>,
    /// Whether every run of its children is a common interval. Otherwise only all of them are.
    pub is_linear: bool,
}

/// Returns the tree of a permutation's common intervals, parents first and siblings from the left,
/// in O(n). Every common interval is a node, or a run of a linear node's children.
///
/// # Panics
/// If `permutation` is not one of `0..n`.
#[doc(alias = "permutation tree")]
#[doc(alias = "PQ tree")]
#[doc(alias = "substitution decomposition")]
#[doc(alias = "순열 트리")]
#[track_caller]
pub fn common_interval_tree(permutation: &[usize]) -> Vec<IntervalNode> {
    let mut places = vec![u32::MAX; permutation.len()];
    permutation.iter().zip(0..).for_each(|(&value, index)| places[value] = index);
    assert!(!places.contains(&u32::MAX), "that is not a permutation");
    let places = SparseTable::<Min<u32>>::from_vec(places);
    // Each node with its children; and the nodes that have no parent yet.
    let (mut nodes, mut open) = (Vec::<(IntervalNode, Vec<usize>)>::new(), Vec::<usize>::new());
    // Where an interval might still start, with the least and greatest value up to the next such.
    let mut starts: Vec<(usize, usize, usize)> = Vec::new();
    for (index, &value) in permutation.iter().enumerate() {
        let node =
            |start, is_linear| IntervalNode { range: start..index + 1, parent: None, is_linear };
        let (mut current, mut own) = (nodes.len(), (index, value, value));
        nodes.push((node(index, true), Vec::new()));
        while let Some(&(start, low, high)) = starts.last() {
            let (least, most) = (low.min(own.1), high.max(own.2));
            if (places.fold(least..=most) as usize) < start {
                // A value that it lacks lies before it, for good.
                starts.pop();
                if let Some(before) = starts.last_mut() {
                    *before = (before.0, before.1.min(low), before.2.max(high));
                }
                continue;
            }
            if most - least != index - start {
                break;
            }
            (own, _) = ((start, least, most), starts.pop());
            let mut children = open.split_off(
                open.iter().rposition(|&id| nodes[id].0.range.start == start).unwrap_or(0),
            );
            let rises = |from: usize, to: usize| permutation[from] < permutation[to];
            let (first, below) = &mut nodes[children[0]];
            if children.len() == 1
                && first.is_linear
                && !below.is_empty()
                && rises(start, first.range.end - 1) == rises(start, index)
            {
                first.range.end = index + 1;
                below.push(std::mem::replace(&mut current, children[0]));
            } else {
                children.push(std::mem::replace(&mut current, nodes.len()));
                nodes.push((node(start, children.len() == 2), children));
            }
        }
        open.push(current);
        starts.push(own);
    }
    let (mut order, mut tree) = (Vec::from_iter(open.pop().map(|root| (root, None))), Vec::new());
    while let Some(&(id, parent)) = order.get(tree.len()) {
        order.extend(nodes[id].1.iter().map(|&child| (child, Some(tree.len()))));
        tree.push(IntervalNode { parent, ..nodes[id].0.clone() });
    }
    tree
}
