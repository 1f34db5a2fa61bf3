//! The graph algorithms against brute force, on small graphs with loops and parallel edges.

mod components;
mod limits;
mod paths;
mod walks;

use algo_generate::multigraph;
use algo_graph::Graph;
use algo_random::{Random, Rng};

type Edges = Vec<(usize, usize)>;

/// Numbers of vertices, from none on, each with some edges.
fn samples() -> impl Iterator<Item = (usize, Edges)> {
    let mut random = Rng::new(1);
    (0..600).map(move |round| {
        let n = round % 8;
        let m = random.range(0..=(2 * n).min(9));
        (n, multigraph(&mut random, n, m))
    })
}

fn both_ways(edges: &[(usize, usize)]) -> Edges {
    edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect()
}

/// Returns the vertices that `from` reaches along `arcs`, as bits.
fn reached(arcs: &[(usize, usize)], from: usize) -> u32 {
    let spread = |set: u32, _| arcs.iter().fold(set, |set, &(a, b)| set | (set >> a & 1) << b);
    (0..arcs.len()).fold(1 << from, spread)
}

#[test]
fn rows_hold_each_edge_in_order() {
    for (n, edges) in samples() {
        let weighted: Vec<_> =
            edges.iter().zip(100..).map(|(&(a, b), weight)| (a, b, weight)).collect();
        let kinds = [
            (Graph::directed(n, &weighted), edges.clone(), 1),
            (Graph::undirected(n, &weighted), both_ways(&edges), 2),
        ];
        for (graph, arcs, ways) in kinds {
            assert_eq!(
                (graph.vertex_count(), graph.edge_count(), graph.is_directed()),
                (n, edges.len(), ways == 1)
            );
            assert!(graph.edges().map(|e| (e.from, e.to, e.weight)).eq(weighted.iter().copied()));
            for v in 0..n {
                let row = arcs.iter().enumerate().filter(|(_, arc)| arc.0 == v);
                let row = row.map(|(i, &arc)| (arc, i / ways, 100 + i / ways));
                assert!(graph.edges_from(v).map(|e| ((e.from, e.to), e.id, e.weight)).eq(row));
                assert!(graph.neighbours(v).eq(graph.edges_from(v).map(|e| e.to)));
            }
        }
    }
}
