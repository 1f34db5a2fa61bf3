// Accepts the answer's components in any order in which no edge leads to an earlier one.

use algo::check::{Tokens, checker, require};

/// Reads a partition, and returns for each vertex its line and the least vertex on that line.
fn partition(text: &mut Tokens, n: usize) -> Vec<Option<(usize, usize)>> {
    let mut places = vec![None; n];
    for line in 0..text.read_in(1..=n) {
        let len = text.read_in(1..=n);
        let mut vertices = text.vec_in(len, 0..n);
        vertices.sort_unstable();
        for &v in &vertices {
            let is_new = places[v].replace((line, vertices[0])).is_none();
            require(is_new, format_args!("vertex {v} is repeated"));
        }
    }
    places
}

fn main() {
    checker(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let (found, expected) = (partition(output, n), partition(answer, n));
        for v in 0..n {
            let agree = matches!((found[v], expected[v]), (Some(a), Some(b)) if a.1 == b.1);
            require(agree, format_args!("vertex {v} is not in its component"));
        }
        for _ in 0..m {
            let (a, b): (usize, usize) = (input.read(), input.read());
            require(
                found[a] <= found[b],
                format_args!("the edge {a} {b} leads to an earlier line"),
            );
        }
    });
}
