use algo_flow::*;
use algo_graph::Graph;
use std::panic::catch_unwind;

#[test]
fn what_would_give_a_wrong_answer_panics() {
    let misuses: &[fn()] = &[
        || _ = MaxFlow::new(2).add_edge(0, 2, 1),
        || _ = MaxFlow::new(2).add_edge(0, 1, -1),
        || _ = MaxFlow::<i32>::new(2).flow(1, 1),
        || _ = MaxFlow::new(2).flow_with_capacity(0, 1, -1),
        || _ = MinCostFlow::<i32>::new(2).flow(0, 2),
        || _ = bipartite_matching(1, 2, &[(1, 0)]),
        || _ = general_matching(&Graph::directed(2, [(0, 1)])),
        || _ = min_cost_assignment(&[[1], [2]]),
        || _ = min_cost_assignment(&[vec![1, 2], vec![1, 2, 3]]),
    ];
    for (i, misuse) in misuses.iter().enumerate() {
        assert!(catch_unwind(misuse).is_err(), "misuse {i} went through");
    }
}

#[test]
#[should_panic(expected = "a cycle has a negative cost")]
fn a_negative_cycle_is_refused() {
    let mut network = MinCostFlow::new(3);
    network.add_edge(1, 2, 1, 1);
    network.add_edge(2, 1, 1, -2);
    network.flow(0, 1);
}

#[test]
fn a_path_of_a_million_vertices_fits_a_small_stack() {
    let work = || {
        let n = 1_000_000;
        let (mut pipes, mut routes) = (MaxFlow::new(n), MinCostFlow::new(n));
        for v in 1..n {
            pipes.add_edge(v - 1, v, 2);
            routes.add_edge(v - 1, v, 2, 1);
        }
        assert_eq!((pipes.flow(0, n - 1), routes.flow(0, n - 1)), (2, (2, 1_999_998)));

        // Taking each vertex's first edge leaves one augmenting path, through every vertex.
        let inner_first = (1..n - 1).step_by(2).chain((0..n).step_by(2));
        let label = |v: usize| (v + n - 1) % n;
        let path = Graph::undirected(n, inner_first.clone().map(|v| (label(v), label(v + 1))));
        assert_eq!(general_matching(&path).len(), n / 2);
        let zigzag: Vec<_> = inner_first.map(|v| (v / 2, v / 2 + v % 2)).collect();
        assert_eq!(bipartite_matching(n / 2, n / 2, &zigzag).len(), n / 2);
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
}

/// The hub is evicted from each square in turn. Looking through all its edges each time would take
/// 10^10 steps.
#[test]
fn a_hub_that_cannot_be_matched_is_soon_given_up() {
    let hub = 200_000;
    let squares = (0..hub).flat_map(|v| [(v, v), (v, v ^ 1)]);
    let edges: Vec<_> = squares.chain((0..hub).step_by(2).map(|v| (hub, v))).collect();
    assert_eq!(bipartite_matching(hub + 1, hub, &edges).len(), hub);
}
