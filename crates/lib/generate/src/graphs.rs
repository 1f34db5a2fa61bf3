//! Random graphs on the vertices `0..n`, as lists of edges.

use std::collections::HashSet;

use algo_random::Random;

use crate::{TreeShape, tree};

/// Returns `m` edges with uniform ends, so loops and parallel edges occur, in O(m).
///
/// # Panics
/// If there are edges but no vertices.
pub fn multigraph(random: &mut impl Random, n: usize, m: usize) -> Vec<(usize, usize)> {
    (0..m).map(|_| (random.range(0..n), random.range(0..n))).collect()
}

/// Returns `m` edges in random directions, with no loop and no pair joined twice, in O(m).
///
/// # Panics
/// If `m` is more than n(n - 1)/2.
pub fn simple_graph(random: &mut impl Random, n: usize, m: usize) -> Vec<(usize, usize)> {
    let mut edges = ascending_pairs(random, n, m);
    scramble(random, &mut edges);
    edges
}

/// As [`simple_graph`], but connected when directions are ignored, in O(m).
///
/// # Panics
/// If `m` is less than n - 1 or more than n(n - 1)/2.
pub fn connected_graph(random: &mut impl Random, n: usize, m: usize) -> Vec<(usize, usize)> {
    assert!(m + 1 >= n, "{m} edges cannot connect {n} vertices");
    let mut edges = tree(random, n, TreeShape::Random);
    let taken: HashSet<_> = edges.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
    edges.extend(ascending_pairs(random, n, m).into_iter().filter(|pair| !taken.contains(pair)));
    edges.truncate(m);
    scramble(random, &mut edges);
    edges
}

/// Returns `m` different directed edges that form no cycle, in O(n + m).
///
/// # Panics
/// If `m` is more than n(n - 1)/2.
pub fn dag(random: &mut impl Random, n: usize, m: usize) -> Vec<(usize, usize)> {
    let edges = ascending_pairs(random, n, m);
    let label = random.permutation(n);
    edges.into_iter().map(|(from, to)| (label[from], label[to])).collect()
}

/// `m` different pairs `(a, b)` with `a < b < n`.
fn ascending_pairs(random: &mut impl Random, n: usize, m: usize) -> Vec<(usize, usize)> {
    let pair_count = n * n.saturating_sub(1) / 2;
    assert!(m <= pair_count, "{n} vertices have no {m} different edges");
    // Number the pairs round a circle: from each vertex to the next, then to the second next...
    let pair = |number: usize| {
        let (a, b) = (number % n, (number % n + number / n + 1) % n);
        (a.min(b), a.max(b))
    };
    random.distinct(m, 0..pair_count).into_iter().map(pair).collect()
}

/// Shuffles the edges and their directions.
pub(crate) fn scramble(random: &mut impl Random, edges: &mut [(usize, usize)]) {
    random.shuffle(edges);
    for (a, b) in edges {
        if random.chance(1, 2) {
            std::mem::swap(a, b);
        }
    }
}
