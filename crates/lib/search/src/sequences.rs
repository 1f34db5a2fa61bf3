//! Enumeration of sequences under a rule.

/// Calls `visit`, in lexicographic order, on every sequence of `len` symbols from `0..symbols` in
/// which each symbol is `allowed(prefix, symbol)` after those before it.
///
/// It asks `allowed` about each symbol once for every allowed prefix, so p such prefixes take
/// O(p · symbols). It does not recurse.
///
/// ```
/// let mut found = Vec::new();
/// let rising = |prefix: &[usize], next| prefix.last() < Some(&next);
/// algo_search::for_each_sequence(2, 3, rising, |sequence| found.push(sequence.to_vec()));
/// assert_eq!(found, [[0, 1], [0, 2], [1, 2]]);
/// ```
#[doc(alias = "backtracking")]
#[doc(alias = "백트래킹")]
pub fn for_each_sequence(
    len: usize,
    symbols: usize,
    mut allowed: impl FnMut(&[usize], usize) -> bool,
    mut visit: impl FnMut(&[usize]),
) {
    let mut prefix = Vec::with_capacity(len);
    let mut untried = 0;
    loop {
        if prefix.len() == len {
            visit(&prefix);
        } else if let Some(symbol) = (untried..symbols).find(|&next| allowed(&prefix, next)) {
            prefix.push(symbol);
            untried = 0;
            continue;
        }
        let Some(last) = prefix.pop() else { return };
        untried = last + 1;
    }
}
