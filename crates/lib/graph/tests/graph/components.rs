use crate::{Edges, both_ways, reached, samples};
use algo_graph::*;
use algo_random::{Random, Rng};

/// Returns the groups as sets of bits, sorted.
fn sets(groups: &Groups) -> Vec<u32> {
    let mut sets: Vec<u32> =
        groups.iter().map(|group| group.iter().map(|v| 1 << v).sum()).collect();
    assert_eq!((groups.len(), groups.is_empty()), (sets.len(), sets.is_empty()));
    sets.sort_unstable();
    sets
}

/// Returns the sets of vertices that reach each other, sorted.
fn classes(n: usize, arcs: &[(usize, usize)]) -> Vec<u32> {
    let class =
        |v| (0..n).map(|u| (reached(arcs, u) >> v & 1) << u).sum::<u32>() & reached(arcs, v);
    std::collections::BTreeSet::from_iter((0..n).map(class)).into_iter().collect()
}

#[test]
fn strong_components_reach_each_other_and_come_in_order() {
    for (n, edges) in samples() {
        let groups = strongly_connected_components(&Graph::directed(n, &edges));
        assert_eq!(sets(&groups), classes(n, &edges));
        let labels = groups.labels();
        assert!(edges.iter().all(|&(a, b)| labels[a] <= labels[b]));
        assert!(groups.iter().enumerate().all(|(i, group)| group.iter().all(|&v| labels[v] == i)));
        let connected = strongly_connected_components(&Graph::undirected(n, &edges));
        assert_eq!(sets(&connected), classes(n, &both_ways(&edges)));
    }
}

#[test]
fn two_edge_components_are_left_without_bridges() {
    for (n, edges) in samples() {
        let on_cycle = |&i: &usize| {
            let others = both_ways(&[&edges[..i], &edges[i + 1..]].concat());
            reached(&others, edges[i].0) >> edges[i].1 & 1 == 1
        };
        let kept: Edges = (0..edges.len()).filter(on_cycle).map(|i| edges[i]).collect();
        let groups = two_edge_connected_components(&Graph::undirected(n, &edges));
        assert_eq!(sets(&groups), classes(n, &both_ways(&kept)));
    }
}

#[test]
fn blocks_are_the_largest_sets_without_a_cut_vertex() {
    for (n, edges) in samples() {
        let is_connected = |set: u32| {
            let mut arcs = both_ways(&edges);
            arcs.retain(|&(a, b)| set >> a & set >> b & 1 == 1);
            set == 0 || reached(&arcs, set.ilog2() as usize) == set
        };
        let connected: Vec<bool> = (0..1 << n).map(is_connected).collect();
        let is_solid = |&set: &u32| (0..=n).all(|v| connected[set as usize & !(1 << v)]);
        let solid: Vec<u32> = (1..1 << n).filter(is_solid).collect();
        let is_largest = |&set: &u32| solid.iter().all(|&other| other == set || other & set != set);
        let expected: Vec<u32> = solid.iter().copied().filter(is_largest).collect();
        assert_eq!(sets(&biconnected_components(&Graph::undirected(n, &edges))), expected);
    }
}

#[test]
fn no_spanning_forest_is_lighter() {
    let mut random = Rng::new(2);
    for (n, edges) in samples().take(200) {
        let weights = random.vec(edges.len(), -3..=3i32);
        let graph = Graph::undirected(n, edges.iter().zip(&weights).map(|(&(a, b), &w)| (a, b, w)));
        let size = n - classes(n, &both_ways(&edges)).len();
        let spans = |ids: &Vec<usize>| {
            let chosen: Edges = ids.iter().map(|&id| edges[id]).collect();
            ids.len() == size && classes(n, &both_ways(&chosen)).len() == n - size
        };
        let weight = |ids: Vec<usize>| ids.iter().map(|&id| weights[id]).sum::<i32>();
        let subset = |mask: u32| (0..edges.len()).filter(|i| mask >> i & 1 == 1).collect();
        let found = minimum_spanning_forest(&graph).iter().map(|edge| edge.id).collect();
        assert!(spans(&found));
        assert_eq!(
            Some(weight(found)),
            (0..1 << edges.len()).map(subset).filter(spans).map(weight).min()
        );
    }
}

#[test]
fn two_sat_finds_values_whenever_there_are_any() {
    let mut random = Rng::new(3);
    for round in 0..600 {
        let n = round % 6;
        let mut literal = || (random.range(0..n), random.chance(1, 2));
        let clauses: Vec<_> = (0..round % 5 * n).map(|_| [literal(), literal()]).collect();
        let holds = |values: Vec<bool>| {
            clauses.iter().all(|pair| pair.iter().any(|&(i, value)| values[i] == value))
        };
        let mut formula = TwoSat::new(n);
        clauses.iter().for_each(|&[(i, f), (j, g)]| formula.add_clause(i, f, j, g));
        let possible = (0..1 << n).any(|mask| holds((0..n).map(|i| mask >> i & 1 == 1).collect()));
        assert_eq!(formula.solve().map(holds), possible.then_some(true));
    }
}
