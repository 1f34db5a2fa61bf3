use algo_graph::*;
use std::panic::catch_unwind;

#[test]
fn what_would_give_a_wrong_answer_panics() {
    let misuses: &[fn()] = &[
        || _ = Graph::directed(2, [(0, 2)]),
        || _ = Graph::undirected(2, [(usize::MAX / 2 + 1, 0)]),
        || _ = bfs(&Graph::directed(2, [(0, 1)]), [2]),
        || _ = dijkstra(&Graph::directed(2, [(0, 1, -1)]), [0]),
        || _ = dijkstra(&Graph::directed(2, [(0, 1, f64::NAN)]), [0]),
        || _ = shortest_path(&Graph::directed(2, [(0, 1, 1)]), 0, 2),
        || _ = zero_one_bfs(&Graph::directed(2, [(0, 1, 2)]), [0]),
        || _ = topological_order(&Graph::undirected(2, [(0, 1)])),
        || _ = biconnected_components(&Graph::directed(2, [(0, 1)])),
        || _ = two_edge_connected_components(&Graph::directed(2, [(0, 1)])),
        || TwoSat::new(1).add_clause(0, true, 1, true),
    ];
    for (i, misuse) in misuses.iter().enumerate() {
        assert!(catch_unwind(misuse).is_err(), "misuse {i} went through");
    }
}

#[test]
fn a_path_of_a_million_vertices_fits_a_small_stack() {
    let work = || {
        let n = 1_000_000;
        let steps = (1..n).map(|v| (v - 1, v, 1));
        let (path, line) = (Graph::directed(n, steps.clone()), Graph::undirected(n, steps));
        assert_eq!(strongly_connected_components(&path).len(), n);
        assert_eq!(two_edge_connected_components(&line).len(), n);
        assert_eq!(biconnected_components(&line).len(), n - 1);
        assert_eq!(find_cycle(&path), None);
        assert_eq!(topological_order(&path).unwrap().len(), n);
        assert_eq!(eulerian_trail(&path).unwrap().len(), n - 1);
        assert_eq!(minimum_spanning_forest(&line).len(), n - 1);
        assert_eq!(shortest_path(&path, 0, n - 1).unwrap().1.len(), n);
        for paths in [bfs(&path, [0]), zero_one_bfs(&path, [0]), bellman_ford(&path, [0]).unwrap()]
        {
            assert_eq!(paths.distance(n - 1), Some(n - 1));
        }
        let mut chain = TwoSat::new(n);
        chain.add_clause(0, true, 0, true);
        (1..n).for_each(|i| chain.add_clause(i - 1, false, i, true));
        assert!(chain.solve() == Some(vec![true; n]));
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
}
