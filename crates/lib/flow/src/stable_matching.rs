//! Stable marriage, by the method of Gale and Shapley.
//!
//! Verified by `boj/12022`.

/// Returns each proposer's partner in the stable matching that is best for proposers, in O(nm).
///
/// Each side lists those of the other whom it would accept, best first. Lists may be partial, and
/// the sides may differ in size.
///
/// ```
/// let partners = algo_flow::stable_matching(&[[0, 1], [0, 1]], &[[1, 0], [0, 1]]);
/// assert_eq!(partners, [Some(1), Some(0)]);
/// ```
///
/// # Panics
/// If a list names someone who does not exist.
#[doc(alias = "Gale-Shapley")]
#[doc(alias = "stable marriage")]
#[doc(alias = "안정 결혼 문제")]
#[track_caller]
pub fn stable_matching(
    proposers: &[impl AsRef<[usize]>],
    receivers: &[impl AsRef<[usize]>],
) -> Vec<Option<usize>> {
    const REFUSED: u32 = u32::MAX;
    let mut ranks = vec![vec![REFUSED; proposers.len()]; receivers.len()];
    for (ranks, list) in ranks.iter_mut().zip(receivers) {
        list.as_ref().iter().zip(0..).for_each(|(&proposer, rank)| ranks[proposer] = rank);
    }
    let mut untried: Vec<_> = proposers.iter().map(|list| list.as_ref().iter()).collect();
    let (mut held, mut partners) =
        (vec![(REFUSED, None); receivers.len()], vec![None; proposers.len()]);
    let mut single: Vec<usize> = (0..proposers.len()).collect();
    while let Some(proposer) = single.pop() {
        partners[proposer] =
            untried[proposer].find(|&&to| ranks[to][proposer] < held[to].0).copied();
        if let Some(to) = partners[proposer] {
            single
                .extend(std::mem::replace(&mut held[to], (ranks[to][proposer], Some(proposer))).1);
        }
    }
    partners
}
