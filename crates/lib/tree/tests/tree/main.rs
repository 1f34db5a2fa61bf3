//! The tree algorithms against brute force, on trees of every shape.

mod limits;
mod link_cut;
mod rooted;
mod whole;

use algo_algebra::Monoid;
use algo_generate::{TreeShape, tree};
use algo_random::Rng;

/// Concatenation: its fold shows every value and their order.
struct List;

impl Monoid for List {
    type Value = Vec<usize>;
    fn identity() -> Vec<usize> {
        Vec::new()
    }
    fn combine(left: &Vec<usize>, right: &Vec<usize>) -> Vec<usize> {
        [&left[..], right].concat()
    }
}

/// Numbers of vertices, each with the edges of a tree and a seed of its own.
fn samples() -> impl Iterator<Item = (usize, Vec<(usize, usize)>, Rng)> {
    let sizes = (1..14).chain([40, 100]);
    sizes.flat_map(|n| TreeShape::ALL.iter().map(move |&shape| (n, shape))).zip(0..).map(
        |((n, shape), seed)| {
            let mut random = Rng::new(seed);
            (n, tree(&mut random, n, shape), random)
        },
    )
}

/// Returns the path from `from` to each vertex of a forest; an empty one if there is none.
fn paths(n: usize, edges: &[(usize, usize)], from: usize) -> Vec<Vec<usize>> {
    let (mut paths, mut stack) = (vec![Vec::new(); n], vec![from]);
    paths[from].push(from);
    while let Some(at) = stack.pop() {
        for next in edges.iter().filter(|&&(a, b)| a == at || b == at).map(|&(a, b)| a + b - at) {
            if paths[next].is_empty() {
                paths[next] = [&paths[at][..], &[next]].concat();
                stack.push(next);
            }
        }
    }
    paths
}
