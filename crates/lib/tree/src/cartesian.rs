//! The Cartesian tree of an array.
//!
//! Verified by `library-checker/cartesian_tree`.
//!
//! ```
//! assert_eq!(algo_tree::cartesian_tree(&[3, 1, 4, 2]), [Some(1), None, Some(3), Some(1)]);
//! ```

/// Returns each index's parent in the tree whose root is the first least value, with the trees of
/// the two sides as its children, in O(n).
#[doc(alias = "데카르트 트리")]
pub fn cartesian_tree<T: Ord>(values: &[T]) -> Vec<Option<usize>> {
    let mut parents = vec![None; values.len()];
    // The way from the root down to the last index.
    let mut spine: Vec<usize> = Vec::new();
    for (i, value) in values.iter().enumerate() {
        let kept = spine.iter().rposition(|&j| values[j] <= *value).map_or(0, |at| at + 1);
        if let Some(&left_child) = spine.get(kept) {
            parents[left_child] = Some(i);
        }
        spine.truncate(kept);
        parents[i] = spine.last().copied();
        spine.push(i);
    }
    parents
}
