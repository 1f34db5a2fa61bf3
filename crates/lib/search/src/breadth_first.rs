//! Breadth-first search over states that are made as they are needed.
//!
//! Verified by `boj/13460`.

use std::collections::HashSet;
use std::hash::Hash;

/// Returns the fewest moves from `start` to a state that `is_goal`, or `None` if `limit` moves
/// are not enough. Pass `usize::MAX` for no limit.
///
/// Each state within reach is hashed, stored and expanded once: expected O(states + moves).
///
/// ```
/// let moves = |&x: &u32| [x + 1, x * 2];
/// assert_eq!(algo_search::fewest_moves(1, 10, moves, |&x| x == 10), Some(4));
/// assert_eq!(algo_search::fewest_moves(1, 3, moves, |&x| x == 10), None);
/// ```
#[doc(alias = "state BFS")]
pub fn fewest_moves<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    limit: usize,
    mut successors: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Option<usize> {
    let mut seen = HashSet::from([start.clone()]);
    let mut frontier = vec![start];
    let mut moves = 0;
    while !frontier.iter().any(&mut is_goal) {
        if moves == limit || frontier.is_empty() {
            return None;
        }
        let reached = frontier.iter().flat_map(&mut successors);
        frontier = reached.filter(|state| seen.insert(state.clone())).collect();
        moves += 1;
    }
    Some(moves)
}
