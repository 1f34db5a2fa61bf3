//! Many binary searches over one sequence of changes.
//!
//! Verified by `boj/1396`.

/// Returns, for each of `queries`, the fewest of `steps` changes after which it holds, if it ever
/// does, from O(log steps) replays of the changes and as many checks of each query.
///
/// A replay calls `start()`, then `step(state, i)` for each i in turn. `holds(state, query)` must
/// stay true once it is. Its last call that returns true for a query is at that query's answer.
///
/// ```
/// let (deposits, goals) = ([5, 1, 4], [6, 0, 11]);
/// let days = algo_search::parallel_binary_search(3, 3, || 0, |sum, i| *sum += deposits[i], |sum, q| *sum >= goals[q]);
/// assert_eq!(days, [Some(2), Some(0), None]);
/// ```
#[doc(alias = "PBS")]
#[doc(alias = "병렬 이분 탐색")]
pub fn parallel_binary_search<S>(
    steps: usize,
    queries: usize,
    mut start: impl FnMut() -> S,
    mut step: impl FnMut(&mut S, usize),
    mut holds: impl FnMut(&mut S, usize) -> bool,
) -> Vec<Option<usize>> {
    let mut answers = vec![None; queries];
    // Queries that share a range of candidates, in ascending order of those ranges.
    let mut groups = vec![(0..steps + 1, (0..queries).collect::<Vec<_>>())];
    while !groups.is_empty() {
        let (mut state, mut done) = (start(), 0);
        for (range, group) in std::mem::take(&mut groups) {
            let middle = (range.start + range.end) / 2;
            (done..middle).for_each(|i| step(&mut state, i));
            done = middle;
            let (early, late): (Vec<_>, _) =
                group.into_iter().partition(|&query| holds(&mut state, query));
            early.iter().for_each(|&query| answers[query] = Some(middle));
            let halves = [(range.start..middle, early), (middle + 1..range.end, late)];
            groups.extend(
                halves.into_iter().filter(|(range, group)| !range.is_empty() && !group.is_empty()),
            );
        }
    }
    answers
}
