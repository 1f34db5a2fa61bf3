//! Searches in small graphs against trying every subset of vertices or edges.

use crate::{members, rounds};
use algo::generate::multigraph;
use algo::prelude::*;

type Weighted = (usize, usize, i64);

/// Graphs of one to six vertices and up to nine edges, with loops and parallel edges.
fn graphs(count: usize) -> impl Iterator<Item = (usize, Vec<Weighted>, Rng)> {
    rounds(count, 9).map(|(m, mut random)| {
        let n = random.range(1..7);
        (
            n,
            multigraph(&mut random, n, m)
                .into_iter()
                .map(|(a, b)| (a, b, random.range(0..6)))
                .collect(),
            random,
        )
    })
}

fn subsets(edges: &[Weighted]) -> impl Iterator<Item = Vec<Weighted>> + '_ {
    (0..1 << edges.len()).map(|mask| members(mask).map(|id| edges[id]).collect())
}

fn sets(n: usize, edges: &[Weighted]) -> UnionFind {
    let mut sets = UnionFind::new(n);
    edges.iter().for_each(|edge| _ = sets.union(edge.0, edge.1));
    sets
}

fn weight(edges: &[Weighted]) -> i64 {
    edges.iter().map(|edge| edge.2).sum()
}

fn listed(edges: Vec<Edge<i64>>) -> Vec<Weighted> {
    edges.into_iter().map(|edge| (edge.from, edge.to, edge.weight)).collect()
}

#[test]
fn trees_are_counted_and_optimised() {
    for (n, edges, mut random) in graphs(200) {
        let (graph, directed) = (Graph::undirected(n, &edges), Graph::directed(n, &edges));
        let trees: Vec<_> = subsets(&edges)
            .filter(|part| part.len() == n - 1 && sets(n, part).group_count() == 1)
            .collect();
        let rooted: Vec<_> = trees
            .iter()
            .filter(|tree| (1..n).all(|v| tree.iter().any(|edge| edge.1 == v)))
            .cloned()
            .collect();
        assert_eq!(
            [&graph, &directed].map(|graph| count_spanning_trees::<Mod998244353, _>(graph, 0)),
            [trees.len().into(), rooted.len().into()]
        );
        let lightest = minimum_arborescence(&directed, 0).map(listed);
        assert_eq!(lightest.as_deref().map(weight), rooted.iter().map(|tree| weight(tree)).min());
        assert!(lightest.map_or(true, |tree| sets(n, &tree).group_count() == 1));
        let length = |tree: &Vec<Weighted>| diameter(&Graph::undirected(n, tree)).0;
        let narrowest = minimum_diameter_spanning_tree(&graph)
            .map(|(claimed, tree)| [claimed, length(&listed(tree))]);
        assert_eq!(narrowest, trees.iter().map(|tree| [length(tree); 2]).min());
        let terminals = random.vec(edges.len() % 5, 0..n);
        let joined = |part: Vec<Weighted>| {
            terminals.iter().all(|&v| sets(n, &part).same(v, terminals[0])).then(|| weight(&part))
        };
        assert_eq!(
            steiner_tree(&graph, &terminals).map(listed).map(joined),
            subsets(&edges).filter_map(joined).min().map(Some)
        );
        let mut forest = IncrementalForest::new(n);
        let dropped: i64 =
            edges.iter().filter_map(|&(a, b, weight)| forest.add_edge(a, b, weight)).sum();
        assert_eq!(weight(&edges) - dropped, weight(&listed(minimum_spanning_forest(&graph))));
        let joins = |&most: &i64| {
            sets(n, &edges.iter().copied().filter(|edge| edge.2 <= most).collect::<Vec<_>>())
                .same(0, n - 1)
        };
        assert_eq!(forest.bottleneck(0, n - 1), (0..6).find(joins).filter(|_| n > 1));
    }
}

#[test]
fn cliques_colours_and_cycles_are_counted() {
    for (n, edges, _) in graphs(200) {
        let graph = Graph::undirected(n, &edges);
        let adjacent = |a: usize, b: usize| graph.neighbours(a).any(|other| other == b);
        let (mut cliques, mut triangles) = (Vec::<usize>::new(), 0);
        for_each_clique(&graph, |clique| cliques.push(clique.iter().map(|v| 1 << v).sum()));
        for_each_triangle(&graph, |[a, b, c]| {
            triangles += usize::from(adjacent(a, b) && adjacent(b, c) && adjacent(c, a))
        });
        cliques.sort();
        assert_eq!(triangles, cliques.iter().filter(|clique| clique.count_ones() == 3).count());
        assert!(cliques.into_iter().eq((1..1 << n).filter(|&set| {
            members(set).all(|a| members(set).all(|b| a == b || adjacent(a, b)))
        })));
        let apart = |set: usize| {
            edges
                .iter()
                .all(|edge| set >> edge.0 & set >> edge.1 & 1 == 0)
                .then(|| set.count_ones())
        };
        assert_eq!(
            apart(maximum_independent_set(&graph).iter().map(|v| 1 << v).sum()),
            (0..1 << n).filter_map(apart).max()
        );
        let ways = |k: usize| {
            (0..k.pow(n as u32))
                .filter(|code| {
                    edges.iter().all(|edge| {
                        code / k.pow(edge.0 as u32) % k != code / k.pow(edge.1 as u32) % k
                    })
                })
                .count()
        };
        assert!(
            (0..5).all(|k| evaluate(&chromatic_polynomial(&graph), k as i128) == ways(k) as i128)
        );
        assert_eq!(chromatic_number(&graph).filter(|&k| k < 5), (0..5).find(|&k| ways(k) > 0));
        let mut squares = vec![0; edges.len()];
        for mask in (0..1usize << edges.len()).filter(|mask| mask.count_ones() == 4) {
            let part: Vec<_> = members(mask).map(|id| edges[id]).collect();
            let degree =
                |v: usize| part.iter().filter(|edge| (edge.0 == v) != (edge.1 == v)).count();
            let is_square = (0..n).filter(|&v| degree(v) == 2).count() == 4
                && sets(n, &part).size(part[0].0) == 4;
            members(mask).for_each(|id| squares[id] += u64::from(is_square));
        }
        assert_eq!(four_cycles_by_edge(&graph), squares);
    }
}

#[test]
fn connectivity_is_as_defined() {
    for (n, edges, _) in graphs(300) {
        let (graph, ends) = (
            Graph::undirected(n, &edges),
            edges.iter().map(|edge| (edge.0, edge.1)).collect::<Vec<_>>(),
        );
        let reaches = |edges: &[(usize, usize)], a: usize, b: usize| {
            bfs(&Graph::directed(n, edges), [a]).distance(b).is_some()
        };
        let mut cut: Vec<_> = subsets(&edges)
            .filter(|part| part.len() + 2 >= edges.len())
            .map(|part| sets(n, &part))
            .collect();
        for component in three_edge_connected_components(&graph) {
            assert!(
                (0..n).all(|v| component.contains(&v)
                    == cut.iter_mut().all(|sets| sets.same(v, component[0])))
            );
        }
        let missing: Vec<_> = (0..n * n)
            .map(|at| (at / n, at % n))
            .filter(|&(a, b)| graph.neighbours(a).all(|other| other != b))
            .collect();
        assert!(
            complement_components(&graph)
                .iter()
                .all(|part| (0..n).all(|v| part.contains(&v) == reaches(&missing, part[0], v)))
        );
        let times = ends
            .iter()
            .enumerate()
            .map(|(i, &(a, b))| (i..ends.len()).find(|&time| reaches(&ends[..=time], b, a)));
        assert!(strong_connection_times(n, &ends).into_iter().eq(times));
        let dominators = dominator_tree(&Graph::directed(n, &ends), 0);
        for (v, above) in
            (1..n * n).map(|at| (at / n, at % n)).filter(|&(v, above)| v != above && above != 0)
        {
            let others: Vec<_> = ends.iter().copied().filter(|edge| edge.1 != above).collect();
            let is_listed = std::iter::successors(Some(v), |&v| dominators[v])
                .take(n)
                .any(|other| other == above);
            assert_eq!(
                (dominators[v].is_some(), is_listed),
                (reaches(&ends, 0, v), reaches(&ends, 0, v) && !reaches(&others, 0, v))
            );
        }
    }
}

#[test]
fn orders_exist_just_when_some_permutation_fits() {
    for (n, mut edges, mut random) in graphs(150) {
        edges.extend(multigraph(&mut random, n, 3).into_iter().map(|(a, b)| (a, b, 0)));
        let graph = Graph::undirected(n, &edges);
        let adjacent = |a: usize, b: usize| a != b && graph.neighbours(a).any(|other| other == b);
        let (mut order, mut orders) =
            ((0..n).collect::<Vec<_>>(), vec![(0..n).collect::<Vec<_>>()]);
        while next_permutation(&mut order) {
            orders.push(order.clone());
        }
        let touches = |v: usize, others: &[usize]| {
            others.is_empty() || others.iter().any(|&other| adjacent(v, other))
        };
        let rises = |order: &Vec<usize>| {
            (order[0], order[n - 1]) == (0, n - 1)
                && (0..n)
                    .all(|i| touches(order[i], &order[..i]) && touches(order[i], &order[i + 1..]))
        };
        assert_eq!(
            st_numbering(&graph, 0, n - 1).as_ref().map(rises),
            orders.iter().any(rises).then_some(true)
        );
        let eliminates = |order: &[usize]| {
            (0..n).all(|i| {
                (i..n).all(|j| {
                    (j + 1..n).all(|k| {
                        !adjacent(order[i], order[j])
                            || !adjacent(order[i], order[k])
                            || adjacent(order[j], order[k])
                    })
                })
            })
        };
        match perfect_elimination_order(&graph) {
            Ok(order) => assert!(eliminates(&order)),
            Err(cycle) => assert!(
                cycle.len() >= 4
                    && cycle
                        .iter()
                        .all(|&a| cycle.iter().filter(|&&b| adjacent(a, b)).count() == 2)
            ),
        }
        let rows: Vec<usize> =
            (0..n).map(|a| (0..n).filter(|&b| adjacent(a, b)).map(|b| 1 << b).sum()).collect();
        let is_narrow = |order: &Vec<usize>| {
            let mut rows = rows.clone();
            order.iter().all(|&v| {
                let row = rows[v];
                members(row)
                    .for_each(|other| rows[other] = (rows[other] | row) & !(1 << other | 1 << v));
                row.count_ones() <= 2
            })
        };
        let holds_edges = |bags: Vec<Bag>| {
            edges.iter().all(|edge| {
                bags.iter()
                    .any(|bag| bag.vertices.contains(&edge.0) && bag.vertices.contains(&edge.1))
            })
        };
        assert_eq!(
            tree_decomposition_of_width_two(&graph).map(holds_edges),
            orders.iter().any(is_narrow).then_some(true)
        );
    }
}

#[test]
fn walks_are_listed_in_order() {
    fn circuits(edges: &[(usize, usize)], used: usize, at: usize) -> usize {
        let onward = (0..edges.len()).filter(|&id| used >> id & 1 == 0 && edges[id].0 == at);
        usize::from(used + 1 == 1 << edges.len() && at == edges[0].0)
            + onward.map(|id| circuits(edges, used | 1 << id, edges[id].1)).sum::<usize>()
    }
    for (n, edges, mut random) in graphs(200) {
        let (mut heap, mut lengths) =
            (std::collections::BinaryHeap::from([(0, 0)]), vec![Vec::new(); n]);
        while let Some((negated, at)) = heap.pop() {
            if lengths[at].len() < 9 {
                lengths[at].push(-negated);
                heap.extend(
                    edges.iter().filter(|edge| edge.0 == at).map(|edge| (negated - edge.2, edge.1)),
                );
            }
        }
        assert_eq!(k_shortest_walks(&Graph::directed(n, &edges), 0, n - 1, 9), lengths[n - 1]);
        let steps: Vec<_> = random.vec(8, 0..n).windows(2).map(|step| (step[0], step[1])).collect();
        assert_eq!(
            count_eulerian_circuits::<Mod998244353, _>(&Graph::directed(n, &steps)),
            circuits(&steps, 1, steps[0].1).into()
        );
    }
}

#[test]
fn no_matching_is_heavier() {
    for (n, mut random) in rounds(600, 11) {
        let most = random.range(1..30);
        let weights =
            Grid::from_fn(n, n, |a, b| if a < b { random.range(-most / 2..=most) } else { 0 });
        let mut best = vec![0i64; 1 << n];
        for set in 1..1usize << n {
            let first = set.trailing_zeros() as usize;
            best[set] = members(set)
                .map(|other| weights[first][other] + best[set & !(1 << first | 1 << other)])
                .max()
                .unwrap();
        }
        let pairs = max_weight_matching(&Graph::undirected(
            n,
            weights.positions().map(|(a, b)| (a, b, weights[a][b])),
        ));
        assert_eq!(
            pairs.iter().fold(0usize, |set, (a, b)| set | 1 << a | 1 << b).count_ones() as usize,
            2 * pairs.len()
        );
        assert_eq!(pairs.into_iter().map(|pair| weights[pair]).sum::<i64>(), best[(1 << n) - 1]);
    }
}

#[test]
fn colourings_cuts_and_flows_are_best() {
    for (n, edges, mut random) in graphs(200) {
        let ends = multigraph(&mut random, n, 3 * edges.len());
        let colours = bipartite_edge_colouring(n, n, &ends);
        let degrees = (0..n).flat_map(|v| {
            [
                ends.iter().filter(|edge| edge.0 == v).count(),
                ends.iter().filter(|edge| edge.1 == v).count(),
            ]
        });
        assert_eq!(Some(colours.iter().max().map_or(0, |last| last + 1)), degrees.max());
        assert!((0..ends.len()).all(|i| (0..i).all(
            |j| colours[i] != colours[j] || (ends[i].0 != ends[j].0 && ends[i].1 != ends[j].1)
        )));
        let (mut star, spokes) =
            (StarMinCut::new(&Graph::undirected(n, &edges)), random.vec(n, 0..6));
        (0..n).for_each(|v| star.set(v, spokes[v]));
        let whole = Graph::undirected(
            n + 1,
            edges.iter().copied().chain((0..n).map(|v| (v, n, spokes[v]))),
        );
        assert_eq!(Some(star.min_cut()), global_min_cut(&whole).map(|cut| cut.0));
        let (mut supplies, few) = (vec![0; n], &edges[..edges.len().min(5)]);
        supplies[0] += 1;
        supplies[n - 1] -= 1;
        let mut network = MinCostBFlow::new(supplies.clone());
        few.iter().for_each(|&(from, to, cost)| _ = network.add_edge(from, to, -1..=2, cost - 2));
        let cost_of = |code: i64| {
            let flows = || few.iter().zip(0..).map(|(edge, i)| (edge, (code >> (2 * i) & 3) - 1));
            let sent = |v: usize| {
                flows()
                    .map(|(edge, flow)| flow * (i64::from(edge.0 == v) - i64::from(edge.1 == v)))
                    .sum::<i64>()
            };
            (0..n)
                .all(|v| sent(v) == supplies[v])
                .then(|| flows().map(|(edge, flow)| i128::from(flow * (edge.2 - 2))).sum::<i128>())
        };
        assert_eq!(
            network.solve().map(|best| best.cost),
            (0..1 << (2 * few.len())).filter_map(cost_of).min()
        );
    }
}

#[test]
fn chromatic_polynomials_of_long_cycles_are_exact() {
    for n in [3, 8, 15] {
        let cycle = chromatic_polynomial(&Graph::undirected(n, (0..n).map(|v| (v, (v + 1) % n))));
        for k in 0..=n as i128 {
            let value = cycle.iter().rfold(0, |sum, term| sum * k + term);
            assert_eq!(value, (k - 1).pow(n as u32) + (-1i128).pow(n as u32) * (k - 1));
        }
    }
}
