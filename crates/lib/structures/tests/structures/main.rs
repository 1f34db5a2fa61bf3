//! Each structure against a plain array or a standard collection.

mod balanced;
mod collections;
mod disjoint_sets;
mod folds;
mod limits;
mod orders;
mod range_updates;

use algo_algebra::Monoid;
use algo_random::{Random, Rng};
use std::ops::Range;

/// Concatenation: its fold shows every value and their order.
struct List;

impl Monoid for List {
    type Value = Vec<u8>;
    fn identity() -> Vec<u8> {
        Vec::new()
    }
    fn combine(left: &Vec<u8>, right: &Vec<u8>) -> Vec<u8> {
        [&left[..], right].concat()
    }
}

fn singletons(values: &[u8]) -> Vec<Vec<u8>> {
    values.iter().map(|&value| vec![value]).collect()
}

/// Lengths from none on, and around those at which blocks and levels end, each with its own seed.
fn lengths() -> impl Iterator<Item = (usize, Rng)> {
    (0..20)
        .chain([31, 32, 33, 63, 64, 65, 128, 129, 300, 513])
        .map(|len| (len, Rng::new(len as u64)))
}

/// Returns a range within `0..len`, which may be empty.
fn range(random: &mut Rng, len: usize) -> Range<usize> {
    let (start, end) = random.interval(len + 1);
    start..end - 1
}
