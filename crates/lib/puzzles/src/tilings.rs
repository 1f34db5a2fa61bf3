//! Domino tilings, by a DP over the broken profile.

use algo_algebra::Ring;

/// Returns the number of ways to cover a board with dominoes, in O(height · width · 2^s) for a
/// shorter side of s. A board with no cells has one. An integer type needs some room to spare, as
/// it counts unfinished tilings too.
///
/// # Panics
/// If both sides are over 24.
///
/// ```
/// assert_eq!(algo_puzzles::domino_tilings::<u64>(8, 8), 12_988_816);
/// ```
#[track_caller]
pub fn domino_tilings<T: Ring>(height: usize, width: usize) -> T {
    let (short, long) = (height.min(width), height.max(width));
    assert!(short <= 24, "a {height}x{width} board has too many profiles");
    // Cells are filled in order. A profile has a bit for each of the next `short` cells, by its
    // place in its line, which is set if a domino covers it already.
    let mut ways = vec![T::zero(); 1 << short];
    let mut next = ways.clone();
    ways[0] = T::one();
    for place in (0..short * long).map(|cell| cell % short) {
        let (here, beside) = (1 << place, 2 << place);
        for (profile, count) in next.iter_mut().enumerate() {
            // A covered cell is passed over, and a free one sends a domino into the next line.
            *count = ways[profile ^ here];
            // Or the domino lies along this line.
            if profile & (here | beside) == beside {
                *count += ways[profile ^ beside];
            }
        }
        std::mem::swap(&mut ways, &mut next);
    }
    ways[0]
}
