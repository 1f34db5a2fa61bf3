//! Generated trees and graphs have the properties that they promise, by brute force.

use std::collections::BTreeSet;

use algo_generate::*;

/// `reach[a][b]`: whether one or more edges lead from `a` to `b`.
fn closure(n: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Vec<Vec<bool>> {
    let mut reach = vec![vec![false; n]; n];
    edges.into_iter().for_each(|(a, b)| reach[a][b] = true);
    for via in 0..n {
        for (a, b) in (0..n * n).map(|cell| (cell / n, cell % n)) {
            reach[a][b] |= reach[a][via] && reach[via][b];
        }
    }
    reach
}

fn is_connected(n: usize, edges: &[(usize, usize)]) -> bool {
    let reach = closure(n, edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]));
    (1..n).all(|vertex| reach[0][vertex])
}

fn different_pairs(edges: &[(usize, usize)]) -> usize {
    let pairs = edges.iter().filter(|(a, b)| a != b).map(|&(a, b)| (a.min(b), a.max(b)));
    pairs.collect::<BTreeSet<_>>().len()
}

#[test]
fn trees_of_every_shape_are_trees() {
    let mut random = Generator::new(1, None);
    for (n, &shape) in (0..20).flat_map(|n| TreeShape::ALL.iter().map(move |shape| (n, shape))) {
        let edges = tree(&mut random, n, shape);
        assert!(edges.len() == n.saturating_sub(1) && is_connected(n, &edges), "{shape:?}");
        assert!(parents(&mut random, n, shape).iter().zip(1..).all(|(&up, child)| up < child));
    }
}

#[test]
fn a_named_shape_gives_that_tree_at_full_size() {
    for (name, expected) in [("path", [0, 1, 2, 3]), ("star", [0; 4]), ("binary", [0, 0, 1, 1])] {
        let mut random = Generator::new(1, Some(name));
        let (n, shape) = (random.size(1..3, 5), TreeShape::of(&mut random));
        assert_eq!(parents(&mut random, n, shape), expected);
    }
    assert_eq!(Generator::new(1, None).size(2..3, 5), 2);
}

#[test]
fn graphs_keep_their_promises_from_empty_to_complete() {
    let mut random = Generator::new(2, None);
    for n in 1..9 {
        for m in 0..=n * (n - 1) / 2 {
            let edges = simple_graph(&mut random, n, m);
            assert_eq!((edges.len(), different_pairs(&edges)), (m, m));
            let edges = dag(&mut random, n, m);
            assert_eq!(different_pairs(&edges), m);
            assert!(closure(n, edges).iter().enumerate().all(|(vertex, row)| !row[vertex]));
            if m + 1 >= n {
                let edges = connected_graph(&mut random, n, m);
                assert_eq!((edges.len(), different_pairs(&edges)), (m, m));
                assert!(is_connected(n, &edges));
            }
        }
    }
    assert_eq!(multigraph(&mut random, 3, 200).into_iter().collect::<BTreeSet<_>>().len(), 9);
}
