//! The library as a solution sees it.

mod dp;
mod first_guesses;
mod geometry;
mod graphs;
mod layers;
mod numbers;
mod prelude;
mod range_queries;
mod searches;
mod short_solutions;
mod standard_traits;
mod strings;
mod structures;
mod subgraphs;
mod traps;
mod trees;

use algo::random::{Random, Rng};
use std::ops::Range;

/// Returns `count` seeded rounds, whose sizes go round from 0 to `largest`.
fn rounds(count: usize, largest: usize) -> impl Iterator<Item = (usize, Rng)> {
    (0..count).map(move |round| (round % (largest + 1), Rng::new(round as u64)))
}

/// Returns a range within `0..len`, which may be empty.
fn range(random: &mut Rng, len: usize) -> Range<usize> {
    let (start, end) = random.interval(len + 1);
    start..end - 1
}

/// Returns the indices of the set bits.
fn members(mask: usize) -> impl Iterator<Item = usize> + Clone {
    (0..usize::BITS - mask.leading_zeros()).map(|i| i as usize).filter(move |i| mask >> i & 1 == 1)
}
