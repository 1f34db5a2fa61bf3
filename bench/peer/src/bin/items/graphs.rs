//! Graphs, trees and grids. Both sides start from a list of edges or cells.

use crate::{digest, race};
use ac_library as acl;
use algo::flow::MaxFlow;
use algo::graph::{
    Graph, dijkstra, floyd_warshall, strongly_connected_components, topological_order,
};
use algo::grid::Grid;
use algo::random::{Random, Rng};
use algo::tree::Tree;
use std::{cmp::Reverse, collections::BinaryHeap};

const FAR: u64 = u64::MAX / 2;

type Edges = (usize, Vec<(usize, usize, u64)>);

fn edges(random: &mut Rng, n: usize, m: usize) -> Edges {
    (n, (0..m).map(|_| (random.range(0..n), random.range(0..n), random.range(1..1000))).collect())
}

fn sparse(random: &mut Rng, m: usize) -> Edges {
    edges(random, m / 4, m)
}

fn lists((n, edges): &Edges) -> Vec<Vec<(usize, u64)>> {
    let mut lists = vec![Vec::new(); *n];
    edges.iter().for_each(|&(u, v, weight)| lists[u].push((v, weight)));
    lists
}

fn indices(all: impl IntoIterator<Item = usize>) -> u64 {
    digest(all.into_iter().map(|index| index as u64))
}

pub fn run() {
    race(
        "Graph",
        sparse,
        |(n, edges)| {
            let graph = Graph::directed(*n, edges);
            indices((0..*n).flat_map(|u| graph.neighbours(u)))
        },
        |graph| indices(lists(graph).iter().flatten().map(|edge| edge.0)),
    );
    race(
        "topological_order",
        |random, m| (m / 4 + 1, Vec::from_iter((0..m).map(|_| random.interval(m / 4)))),
        |(n, edges)| indices(topological_order(&Graph::directed(*n, edges)).unwrap()),
        |&(n, ref edges)| {
            let (mut lists, mut waiting) = (vec![Vec::new(); n], vec![0; n]);
            for &(u, v) in edges {
                lists[u].push(v);
                waiting[v] += 1;
            }
            let mut order = Vec::from_iter((0..n).filter(|&v| waiting[v] == 0));
            for done in 0..n {
                for &v in &lists[order[done]] {
                    waiting[v] -= 1;
                    order.extend((waiting[v] == 0).then_some(v));
                }
            }
            indices(order)
        },
    );
    race(
        "dijkstra",
        sparse,
        |(n, edges)| {
            let paths = dijkstra(&Graph::directed(*n, edges), [0]);
            digest((0..*n).map(|v| paths.distance(v).unwrap_or(FAR)))
        },
        |graph| {
            let (lists, mut distances) = (lists(graph), vec![FAR; graph.0]);
            let mut heap = BinaryHeap::from([(Reverse(0), 0)]);
            distances[0] = 0;
            while let Some((Reverse(distance), u)) = heap.pop() {
                for &(v, weight) in if distance == distances[u] { &lists[u][..] } else { &[] } {
                    if distance + weight < distances[v] {
                        distances[v] = distance + weight;
                        heap.push((Reverse(distances[v]), v));
                    }
                }
            }
            digest(distances)
        },
    );
    race(
        "floyd_warshall",
        |random, size| {
            (1..).map(|n| edges(random, n, 4 * n)).find(|(n, _)| n * n * n >= 16 * size).unwrap()
        },
        |(n, edges)| {
            digest(
                floyd_warshall(&Graph::directed(*n, edges))
                    .unwrap()
                    .iter()
                    .flatten()
                    .map(|it| it.unwrap_or(FAR)),
            )
        },
        |&(n, ref edges)| {
            let mut table = vec![vec![FAR; n]; n];
            (0..n).for_each(|v| table[v][v] = 0);
            edges.iter().for_each(|&(u, v, weight)| table[u][v] = table[u][v].min(weight));
            for via in 0..n {
                for i in 0..n {
                    (0..n)
                        .for_each(|j| table[i][j] = table[i][j].min(table[i][via] + table[via][j]));
                }
            }
            digest(table.into_iter().flatten())
        },
    );
    race(
        "strongly_connected_components",
        sparse,
        |(n, edges)| strongly_connected_components(&Graph::directed(*n, edges)).len() as u64,
        |(n, edges)| {
            let mut graph = acl::SccGraph::new(*n);
            edges.iter().for_each(|&(u, v, _)| graph.add_edge(u, v));
            graph.scc().len() as u64
        },
    );
    race(
        "MaxFlow",
        sparse,
        |(n, edges)| {
            let mut network = MaxFlow::new(*n);
            edges.iter().for_each(|&(u, v, capacity)| _ = network.add_edge(u, v, capacity));
            network.flow(0, 1)
        },
        |(n, edges)| {
            let mut network = acl::MfGraph::new(*n);
            edges.iter().for_each(|&(u, v, capacity)| _ = network.add_edge(u, v, capacity));
            network.flow(0, 1)
        },
    );
    race(
        "Tree",
        |random, n| (Vec::from_iter((1..n).map(|v| random.range(0..v))), random.vec(n, 0..n)),
        |(parents, asked)| {
            let tree = Tree::from_parents(parents);
            indices(asked.windows(2).map(|two| tree.lca(two[0], two[1])))
        },
        |(parents, asked)| {
            let (mut jumps, mut depths) =
                (vec![[&[0], &parents[..]].concat()], vec![0; asked.len()]);
            (1..asked.len()).for_each(|v| depths[v] = depths[parents[v - 1]] + 1);
            for k in 0..asked.len().ilog2() as usize {
                jumps.push(jumps[k].iter().map(|&v| jumps[k][v]).collect());
            }
            indices(asked.windows(2).map(|two| {
                let (mut u, mut v) = (two[0], two[1]);
                if depths[u] < depths[v] {
                    (u, v) = (v, u);
                }
                while depths[u] > depths[v] {
                    u = jumps[usize::trailing_zeros(depths[u] - depths[v]) as usize][u];
                }
                for jump in jumps.iter().rev() {
                    (u, v) = if jump[u] == jump[v] { (u, v) } else { (jump[u], jump[v]) };
                }
                if u == v { u } else { jumps[0][u] }
            }))
        },
    );
    race(
        "Grid",
        |random, n| ((n as f64).sqrt() as usize, random.vec(n, 0..1000u64)),
        |(n, cells)| {
            let grid = Grid::from_fn(*n, *n, |i, j| cells[i * n + j]);
            digest(grid.positions().map(|at| grid.neighbours(at).map(|next| grid[next]).sum()))
        },
        |&(n, ref cells)| {
            let grid = Vec::from_iter(cells.chunks_exact(n).take(n).map(<[u64]>::to_vec));
            let around = |i: usize, j: usize| {
                let near = [(i.wrapping_sub(1), j), (i + 1, j), (i, j.wrapping_sub(1)), (i, j + 1)];
                near.into_iter().filter(|&(i, j)| i < n && j < n).map(|(i, j)| grid[i][j]).sum()
            };
            digest((0..n).flat_map(|i| (0..n).map(move |j| around(i, j))))
        },
    );
}
