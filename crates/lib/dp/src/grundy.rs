//! Impartial games, by the Sprague-Grundy theorem.
//!
//! Verified by `boj/16877`.
//!
//! ```
//! // Take one or two stones. Several piles are a win for the first player if their xor is not 0.
//! let values = algo_dp::grundy_numbers(5, |pile| pile.saturating_sub(2)..pile);
//! assert_eq!((values, algo_dp::mex([0, 1, 3])), (vec![0, 1, 2, 0, 1], 2));
//! ```

/// Returns the least number that is not among `values`, in O(n).
#[doc(alias = "minimum excluded value")]
pub fn mex(values: impl IntoIterator<Item = usize>) -> usize {
    let values: Vec<usize> = values.into_iter().collect();
    let mut seen = vec![false; values.len()];
    values.iter().filter(|&&value| value < values.len()).for_each(|&value| seen[value] = true);
    seen.into_iter().take_while(|&seen| seen).count()
}

/// Returns the Grundy number of each position in `0..len`, in O(len + moves). `moves(position)`
/// lists the positions that one move reaches, and may be asked twice.
///
/// # Panics
/// If a move does not lead to a lower position.
#[doc(alias = "Sprague-Grundy")]
#[doc(alias = "nim")]
#[doc(alias = "nimber")]
#[doc(alias = "스프라그-그런디 정리")]
#[doc(alias = "그런디 수")]
#[doc(alias = "님 게임")]
#[track_caller]
pub fn grundy_numbers<I: IntoIterator<Item = usize>>(
    len: usize,
    mut moves: impl FnMut(usize) -> I,
) -> Vec<usize> {
    // Small values are kept as single bits too, whose mex is an or and a count.
    let (mut values, mut bits) = (Vec::with_capacity(len), Vec::<u32>::with_capacity(len));
    for position in 0..len {
        let mut seen = 0;
        for next in moves(position) {
            assert!(next < bits.len(), "a move from {position} does not lead to a lower position");
            seen |= bits[next];
        }
        values.push(match seen {
            u32::MAX => mex(moves(position).into_iter().map(|next| values[next])),
            _ => seen.trailing_ones() as usize,
        });
        bits.push(!seen & seen.wrapping_add(1));
    }
    values
}
