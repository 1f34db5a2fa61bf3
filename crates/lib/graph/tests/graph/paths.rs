use crate::samples;
use algo_graph::*;
use algo_random::{Random, Rng};
use std::ops::RangeInclusive;

fn graphs(weights: RangeInclusive<i64>) -> impl Iterator<Item = (Graph<i64>, Vec<usize>)> {
    let mut random = Rng::new(2);
    samples().map(move |(n, edges)| {
        let edges: Vec<_> =
            edges.iter().map(|&(a, b)| (a, b, random.range(weights.clone()))).collect();
        let graph = if random.chance(1, 4) {
            Graph::undirected(n, edges)
        } else {
            Graph::directed(n, edges)
        };
        let sources = random.range(0..=n.min(3));
        (graph, (0..sources).map(|_| random.range(0..n)).collect())
    })
}

/// Tries every path without repeats. Returns `None` if one closes into a negative cycle.
fn brute(graph: &Graph<i64>, sources: &[usize]) -> Option<Vec<Option<i64>>> {
    let mut best = vec![None; graph.vertex_count()];
    let mut paths: Vec<_> = sources.iter().map(|&v| vec![(v, 0)]).collect();
    while let Some(path) = paths.pop() {
        let (at, length) = path[path.len() - 1];
        best[at] = Some(best[at].unwrap_or(length).min(length));
        for edge in graph.edges_from(at) {
            match path.iter().find(|step| step.0 == edge.to) {
                Some(&(_, before)) if length + edge.weight < before => return None,
                Some(_) => {}
                None => paths.push([&path[..], &[(edge.to, length + edge.weight)]].concat()),
            }
        }
    }
    Some(best)
}

fn length(graph: &Graph<i64>, path: &[usize]) -> i64 {
    assert!((0..path.len()).all(|i| !path[..i].contains(&path[i])));
    let step = |w: &[usize]| {
        graph.edges_from(w[0]).filter(|e| e.to == w[1]).map(|e| e.weight).min().unwrap()
    };
    path.windows(2).map(step).sum()
}

fn assert_shortest(graph: &Graph<i64>, sources: &[usize], paths: &ShortestPaths<i64>) {
    for (v, expected) in brute(graph, sources).unwrap().into_iter().enumerate() {
        assert_eq!(paths.distance(v), expected);
        let found = paths
            .path_to(v)
            .map(|path| (sources.contains(&path[0]), path[path.len() - 1], length(graph, &path)));
        assert_eq!(found, expected.map(|distance| (true, v, distance)));
    }
}

#[test]
fn bfs_counts_edges() {
    for (graph, sources) in graphs(1..=1) {
        let paths = bfs(&graph, sources.clone());
        for (v, expected) in brute(&graph, &sources).unwrap().into_iter().enumerate() {
            assert_eq!(paths.distance(v).map(|edges| edges as i64), expected);
            assert_eq!(paths.path_to(v).map(|path| length(&graph, &path)), expected);
        }
    }
}

#[test]
fn zero_one_bfs_finds_shortest_paths() {
    for (graph, sources) in graphs(0..=1) {
        assert_shortest(&graph, &sources, &zero_one_bfs(&graph, sources.clone()));
    }
}

#[test]
fn dijkstra_finds_shortest_paths() {
    for (graph, sources) in graphs(0..=4).chain(graphs(0..=i64::MAX / 8)) {
        assert_shortest(&graph, &sources, &dijkstra(&graph, sources.clone()));
        let Some(&source) = sources.first() else { continue };
        for (target, expected) in brute(&graph, &[source]).unwrap().into_iter().enumerate() {
            let found = shortest_path(&graph, source, target);
            let found = found
                .map(|(total, path)| (total, length(&graph, &path), path[0], path[path.len() - 1]));
            assert_eq!(found, expected.map(|distance| (distance, distance, source, target)));
        }
    }
}

#[test]
fn negative_weights_give_paths_or_a_cycle_without_overflow() {
    for (graph, sources) in graphs(-2..=5).chain(graphs(i64::MIN / 16..=i64::MAX / 16)) {
        match bellman_ford(&graph, sources.clone()) {
            Some(paths) => assert_shortest(&graph, &sources, &paths),
            None => assert_eq!(brute(&graph, &sources), None),
        }
        let table = (0..graph.vertex_count()).map(|v| brute(&graph, &[v])).collect();
        assert_eq!(floyd_warshall(&graph), table);
    }
}
