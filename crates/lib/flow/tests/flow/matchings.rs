use algo_flow::{MaxFlow, bipartite_matching, general_matching, min_cost_assignment};
use algo_generate::multigraph;
use algo_graph::Graph;
use algo_random::{Random, Rng};
use std::collections::BTreeSet;

/// Returns the size of the largest matching among the `free` vertices, by trying each.
fn largest(edges: &[(usize, usize)], free: u32) -> usize {
    let Some(first) = free.checked_ilog2().map(|v| v as usize) else { return 0 };
    let rest = free ^ 1 << first;
    let mates = edges.iter().filter(|e| e.0 == first || e.1 == first).map(|e| e.0 + e.1 - first);
    let with =
        mates.filter(|mate| rest >> mate & 1 == 1).map(|mate| 1 + largest(edges, rest ^ 1 << mate));
    with.fold(largest(edges, rest), usize::max)
}

#[test]
fn no_matching_is_larger() {
    let mut random = Rng::new(1);
    for round in 0..3000 {
        let n = round % 14;
        let edges = multigraph(&mut random, n, n * (round % 5) / 2);
        let pairs = general_matching(&Graph::undirected(n, &edges));
        assert!(
            pairs
                .iter()
                .all(|&(a, b)| a < b && (edges.contains(&(a, b)) || edges.contains(&(b, a))))
        );
        let ends: BTreeSet<_> = pairs.iter().flat_map(|&(a, b)| [a, b]).collect();
        assert_eq!((ends.len(), pairs.len()), (2 * pairs.len(), largest(&edges, (1 << n) - 1)));
    }
}

#[test]
fn a_hidden_perfect_matching_is_found_through_nested_blossoms() {
    let mut random = Rng::new(2);
    for half in 1..200 {
        let mut edges = multigraph(&mut random, 2 * half, half * (2 + half % 3));
        edges.extend(random.permutation(2 * half).chunks(2).map(|pair| (pair[0], pair[1])));
        assert_eq!(general_matching(&Graph::undirected(2 * half, edges)).len(), half);
    }
}

#[test]
fn a_bipartite_matching_is_as_large_as_the_flow() {
    let mut random = Rng::new(3);
    for round in 0..800 {
        let top = if round % 10 == 0 { 300 } else { 6 };
        let (lefts, rights) = (random.range(0..=top), random.range(0..=top));
        let m = lefts.min(rights) * (round % 7);
        let edges: Vec<_> =
            (0..m).map(|_| (random.range(0..lefts), random.range(0..rights))).collect();
        let (source, sink) = (lefts + rights, lefts + rights + 1);
        let mut network = MaxFlow::new(sink + 1);
        let outer = (0..source).map(|v| if v < lefts { (source, v) } else { (v, sink) });
        for (from, to) in outer.chain(edges.iter().map(|&(a, b)| (a, lefts + b))) {
            network.add_edge(from, to, 1);
        }
        let pairs = bipartite_matching(lefts, rights, &edges);
        assert!(
            pairs.iter().all(|pair| edges.contains(pair))
                && pairs.windows(2).all(|w| w[0].0 < w[1].0)
        );
        assert_eq!(pairs.iter().map(|pair| pair.1).collect::<BTreeSet<_>>().len(), pairs.len());
        assert_eq!(pairs.len(), network.flow(source, sink));
    }
}

fn cheapest(rows: &[Vec<i64>], taken: u32) -> i64 {
    let Some((row, rest)) = rows.split_first() else { return 0 };
    let free = (0..row.len()).filter(|column| taken >> column & 1 == 0);
    free.map(|column| row[column] + cheapest(rest, taken | 1 << column)).min().unwrap()
}

#[test]
fn no_assignment_is_cheaper() {
    let mut random = Rng::new(4);
    for round in 0..500 {
        let (height, top) = (round % 6, *random.pick(&[1, 20, i64::MAX / 32]));
        let width = random.range(height..=6);
        let costs: Vec<_> = (0..height).map(|_| random.vec(width, -top..=top)).collect();
        let (total, columns) = min_cost_assignment(&costs);
        assert_eq!(columns.iter().collect::<BTreeSet<_>>().len(), height);
        assert_eq!(total, costs.iter().zip(columns).map(|(row, column)| row[column]).sum());
        assert_eq!(total, cheapest(&costs, 0));
    }
}
