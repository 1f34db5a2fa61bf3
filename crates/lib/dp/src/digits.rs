//! Counting numbers by a property of their digits.

use algo_algebra::Semiring;
use std::collections::BTreeMap;

/// Counts the numbers from 1 to a limit by the state that their digits lead to, in O(digits · base ·
/// s log s) for s states.
///
/// `limit` is its digits, the highest first. From `start`, `step(state, digit)` is called for each
/// digit of a number, never for a leading zero; `None` drops the number.
///
/// ```
/// // The numbers up to 25 without a 4, by the parity of their digits' sum:
/// let counts = algo_dp::digit_dp::<_, u64>(&[2, 5], 10, 0, |sum, digit| (digit != 4).then_some((sum + digit) % 2));
/// assert_eq!((counts[&0], counts[&1]), (10, 12));
/// ```
///
/// # Panics
/// If a digit is not below `base`.
#[doc(alias = "자릿수 DP")]
#[doc(alias = "자릿수를 이용한 다이나믹 프로그래밍")]
pub fn digit_dp<S: Ord + Clone, T: Semiring>(
    limit: &[u8],
    base: u8,
    start: S,
    mut step: impl FnMut(&S, u8) -> Option<S>,
) -> BTreeMap<S, T> {
    assert!(
        limit.iter().all(|&digit| digit < base),
        "the limit has a digit that is not below {base}"
    );
    let limit = &limit[limit.iter().take_while(|&&digit| digit == 0).count()..];
    let add = |counts: &mut BTreeMap<S, T>, state: Option<S>, ways: T| {
        if let Some(state) = state {
            counts.entry(state).and_modify(|count| *count = *count + ways).or_insert(ways);
        }
    };
    // The prefixes that are below the limit's, and the state of the limit's own.
    let (mut below, mut tight) = (BTreeMap::new(), Some(start.clone()));
    for (place, &most) in limit.iter().enumerate() {
        let mut next = BTreeMap::new();
        for digit in 0..base {
            below.iter().for_each(|(state, &ways)| add(&mut next, step(state, digit), ways));
            if place > 0 && digit > 0 {
                add(&mut next, step(&start, digit), T::one());
            }
            if digit < most && (place > 0 || digit > 0) {
                add(&mut next, tight.as_ref().and_then(|state| step(state, digit)), T::one());
            }
        }
        (below, tight) = (next, tight.and_then(|state| step(&state, most)));
    }
    add(&mut below, tight.filter(|_| !limit.is_empty()), T::one());
    below
}
