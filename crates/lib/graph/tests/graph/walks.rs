use crate::{both_ways, reached, samples};
use algo_graph::*;
use std::collections::BTreeSet;

/// Holds that `walk` is made of different edges of `graph`, each starting where the last ended.
fn assert_is_trail(graph: &Graph, walk: &[Edge]) {
    assert!(walk.iter().all(|step| graph.edges_from(step.from).any(|edge| edge == *step)));
    assert!(walk.windows(2).all(|steps| steps[0].to == steps[1].from));
    assert_eq!(walk.iter().map(|step| step.id).collect::<BTreeSet<_>>().len(), walk.len());
}

fn assert_finds_cycle(graph: &Graph, exists: bool) {
    let cycle = find_cycle(graph);
    assert_eq!(cycle.is_some(), exists);
    if let Some(cycle) = cycle {
        assert_is_trail(graph, &cycle);
        assert_eq!(cycle[0].from, cycle[cycle.len() - 1].to);
        assert_eq!(cycle.iter().map(|step| step.to).collect::<BTreeSet<_>>().len(), cycle.len());
    }
}

#[test]
fn a_directed_graph_has_a_cycle_or_an_order() {
    for (n, edges) in samples() {
        let graph = Graph::directed(n, &edges);
        let cyclic = edges.iter().any(|&(a, b)| reached(&edges, b) >> a & 1 == 1);
        assert_finds_cycle(&graph, cyclic);
        let is_right = |order: Vec<usize>| {
            let places: Vec<_> =
                (0..n).map(|v| order.iter().position(|&u| u == v).unwrap()).collect();
            order.len() == n && edges.iter().all(|&(a, b)| places[a] < places[b])
        };
        assert_eq!(topological_order(&graph).map(is_right), (!cyclic).then_some(true));
    }
}

#[test]
fn an_undirected_graph_has_a_cycle_unless_it_is_a_forest() {
    for (n, edges) in samples() {
        let components: BTreeSet<_> = (0..n).map(|v| reached(&both_ways(&edges), v)).collect();
        assert_finds_cycle(&Graph::undirected(n, &edges), edges.len() + components.len() > n);
    }
}

/// Tries every way to use the `unused` edges from `at` on.
fn can_finish(graph: &Graph, at: usize, unused: u32) -> bool {
    let mut onward = graph.edges_from(at).filter(|edge| unused >> edge.id & 1 == 1);
    unused == 0 || onward.any(|edge| can_finish(graph, edge.to, unused ^ 1 << edge.id))
}

#[test]
fn an_eulerian_trail_is_found_whenever_there_is_one() {
    for (n, edges) in samples().filter(|(_, edges)| edges.len() < 7) {
        for graph in [Graph::directed(n, &edges), Graph::undirected(n, &edges)] {
            let exists = n == 0 || (0..n).any(|v| can_finish(&graph, v, (1 << edges.len()) - 1));
            let trail = eulerian_trail(&graph);
            assert_eq!(trail.as_ref().map(Vec::len), exists.then_some(edges.len()));
            assert_is_trail(&graph, &trail.unwrap_or_default());
        }
    }
}
