//! Exhaustive search to a fixed depth.

/// Calls `visit` on `start` and on the end of every sequence of at most `depth` moves, a state
/// before its successors. A state that is reached in two ways is visited twice.
///
/// With b successors a state it makes O(b^depth) calls, and recurses `depth` deep. To prune a
/// branch, leave it out of `successors`.
///
/// ```
/// let mut largest = 0;
/// algo_search::explore(&1, 3, |&x| [x + 3, x * 2], |&x| largest = largest.max(x));
/// assert_eq!(largest, 16);
/// ```
#[doc(alias = "DFS")]
#[doc(alias = "brute force")]
#[doc(alias = "브루트포스")]
pub fn explore<S, I: IntoIterator<Item = S>>(
    start: &S,
    depth: usize,
    mut successors: impl FnMut(&S) -> I,
    mut visit: impl FnMut(&S),
) {
    descend(start, depth, &mut successors, &mut visit);
}

fn descend<S, I: IntoIterator<Item = S>>(
    state: &S,
    depth: usize,
    successors: &mut impl FnMut(&S) -> I,
    visit: &mut impl FnMut(&S),
) {
    visit(state);
    if depth > 0 {
        for next in successors(state) {
            descend(&next, depth - 1, successors, visit);
        }
    }
}
