//! Parts of outputs, for the checkers.

use algo::check::{Tokens, require};

/// Reads sets that hold each of `0..n` once, and returns the least member of each vertex's set.
pub fn partition(text: &mut Tokens, n: usize) -> Vec<usize> {
    let mut least = vec![n; n];
    for _ in 0..text.read_in(1..=n) {
        let len = text.read_in(1..=n);
        let mut members = text.vec_in(len, 0..n);
        members.sort_unstable();
        for &vertex in &members {
            require(least[vertex] == n, format_args!("vertex {vertex} is repeated"));
            least[vertex] = members[0];
        }
    }
    require(!least.contains(&n), "a vertex is missing");
    least
}
