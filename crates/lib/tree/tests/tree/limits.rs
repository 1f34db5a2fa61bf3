use algo_algebra::{Max, Sum};
use algo_graph::Graph;
use algo_tree::*;
use std::panic::catch_unwind;

#[test]
fn what_is_not_a_tree_panics() {
    let misuses: &[fn()] = &[
        || _ = Tree::new(&Graph::directed(2, [(0, 1)]), 0),
        || _ = Tree::new(&Graph::undirected(2, [(0, 1)]), 2),
        || _ = Tree::new(&Graph::undirected(3, [(0, 1)]), 0),
        || _ = Tree::new(&Graph::undirected(3, [(0, 0), (1, 2)]), 0),
        || _ = Tree::new(&Graph::undirected(4, [(0, 1), (1, 2), (2, 0)]), 0),
        || _ = Tree::from_parents(&[2, 1]),
        || _ = Tree::from_parents(&[0, 3]),
        || _ = Tree::from_parents(&[0]).arrange(&[1, 2, 3]),
        || _ = centroid_levels(&Graph::undirected(3, [(0, 1), (0, 1)])),
        || _ = LinkCutTree::<Sum<u8>>::from_vec(vec![]).get(0),
        || _ = LinkCutTree::<Sum<u8>>::from_vec(vec![1]).link(0, usize::MAX),
        || _ = LinkCutTree::<Sum<u8>>::from_edges(vec![1; 2], [(1, 1)]),
        || _ = LinkCutTree::<Sum<u8>>::from_edges(vec![1; 2], [(0, 1), (1, 0)]),
        || _ = LinkCutTree::<Sum<u8>>::from_edges(vec![1; 2], [(0, 2)]),
        || _ = DynamicSubtreeSums::from_edges(vec![1; 3], [(0, 1), (1, 2)]).subtree_sum(0, 2),
        || _ = Tree::from_edges(3, [(0, 1)]),
        || _ = Tree::from_edges(3, [(0, 1), (1, 0)]),
    ];
    for (i, misuse) in misuses.iter().enumerate() {
        assert!(catch_unwind(misuse).is_err(), "misuse {i} went through");
    }
}

fn on_a_small_stack(work: fn()) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_path_of_a_million_vertices_fits_a_small_stack() {
    on_a_small_stack(|| {
        let n = 1_000_000;
        let path = Graph::undirected(n, (1..n).map(|v| (v - 1, v, 1)));
        assert_eq!(Tree::new(&path, 7).jump(n - 1, 0, n - 2), Some(1));
        assert_eq!(diameter(&path).0, n - 1);
        assert_eq!(centroid_levels(&path).into_iter().max(), Some(19));
        assert_eq!(reroot::<Max<usize>, _, _>(&path, |_, &far| far, |_, far| far + 1)[1], n - 2);
        assert_eq!(cartesian_tree(&Vec::from_iter(0..n))[n - 1], Some(n - 2));
    });
}

#[test]
fn a_linked_path_of_a_million_vertices_fits_a_small_stack() {
    on_a_small_stack(|| {
        let n = 1_000_000;
        let mut forest = LinkCutTree::<Sum<usize>>::from_vec(vec![1; n]);
        assert!((1..n).all(|v| forest.link(v - 1, v)));
        assert_eq!(forest.fold(0, n - 1), Some(n));
    });
}

#[test]
fn counts_of_pairs_pass_32_bits() {
    let star = Graph::undirected(100_001, (1..=100_000).map(|leaf| (0, leaf)));
    assert_eq!(distance_frequencies(&star)[..4], [100_001, 100_000, 100_000 * 99_999 / 2, 0]);
}
