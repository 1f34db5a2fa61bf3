//! Cuts, covers, flows and trees against their definitions.

use crate::{members, rounds};
use algo::generate::{TreeShape, dag, multigraph, tree};
use algo::prelude::*;

fn components(n: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> usize {
    let mut sets = UnionFind::new(n);
    edges.into_iter().for_each(|(a, b)| _ = sets.union(a, b));
    sets.group_count()
}

#[test]
fn cuts_disconnect() {
    for (m, mut random) in rounds(400, 14) {
        let n = random.range(1..8);
        let (edges, weights) = (multigraph(&mut random, n, m), random.vec(m, 0..4u32));
        let (graph, whole) = (
            Graph::undirected(n, (0..m).map(|i| (edges[i].0, edges[i].1, weights[i]))),
            components(n, edges.clone()),
        );
        let is_bridge =
            |&id: &usize| components(n, (0..m).filter(|&i| i != id).map(|i| edges[i])) > whole;
        assert!(bridges(&graph).iter().map(|edge| edge.id).eq((0..m).filter(is_bridge)));
        let is_cut = |&v: &usize| {
            components(n, edges.iter().copied().filter(|&(a, b)| a != v && b != v)) > whole + 1
        };
        assert!(cut_vertices(&graph).into_iter().eq((0..n).filter(is_cut)));
        let across = |side: usize| {
            graph
                .edges()
                .filter(|e| (side >> e.from ^ side >> e.to) & 1 == 1)
                .map(|e| e.weight)
                .sum::<u32>()
        };
        let found = global_min_cut(&graph);
        assert_eq!(found.as_ref().map(|cut| cut.0), (1..(1 << n) - 1).map(across).min());
        assert!(found.map_or(true, |(weight, side)| side.len() < n
            && across(side.iter().map(|v| 1 << v).sum()) == weight));
    }
}

#[test]
fn at_most_one_literal_holds() {
    for (k, mut random) in rounds(300, 4) {
        let mut literals = |count| {
            (0..count).map(|_| (random.range(0..3usize), random.chance(1, 2))).collect::<Vec<_>>()
        };
        let (groups, pairs, mut formula) =
            ([literals(k), literals(3)], literals(6), TwoSat::new(3));
        groups.iter().for_each(|group| formula.at_most_one(group.clone()));
        pairs.chunks(2).for_each(|pair| formula.implies(pair[0], pair[1]));
        let fits = |values: Vec<bool>| {
            let holds = |&(i, value): &(usize, bool)| values[i] == value;
            values.len() == 3
                && groups.iter().all(|group| group.iter().filter(|it| holds(it)).count() <= 1)
                && pairs.chunks(2).all(|pair| holds(&pair[0]) <= holds(&pair[1]))
        };
        assert_eq!(
            formula.solve().map(fits),
            (0..8).any(|mask| fits((0..3).map(|i| mask >> i & 1 == 1).collect())).then_some(true)
        );
    }
}

#[test]
fn jumps_are_single_steps_in_a_row() {
    for (n, mut random) in rounds(100, 49) {
        let next: Vec<usize> = (0..n)
            .map(|v| if random.chance(1, 9) { random.range(0..n) } else { v.max(1) - 1 })
            .collect();
        let map = FunctionalGraph::new(&next);
        for v in 0..n {
            let walk: Vec<_> =
                std::iter::successors(Some(v), |&at| Some(next[at])).take(2 * n + 1).collect();
            assert!((0..=2 * n).all(|steps| map.jump(v, steps as u64) == walk[steps]));
            assert_eq!(
                Some(map.steps_to_cycle(v)),
                walk.iter().position(|at| walk[n..].contains(at))
            );
        }
    }
}

#[test]
fn trees_are_decomposed_and_compressed() {
    for (n, mut random) in rounds(100, 24) {
        let (n, shape) =
            (n + 1, *random.pick(&[TreeShape::Random, TreeShape::Deep, TreeShape::Star]));
        let graph = Graph::undirected(n, tree(&mut random, n, shape));
        let (rooted, centroids) = (Tree::new(&graph, 0), CentroidTree::new(&graph));
        for (u, v) in (0..n * n).map(|at| (at / n, at % n)) {
            let shared = centroids
                .ancestors(u)
                .rev()
                .zip(centroids.ancestors(v).rev())
                .rfind(|(a, b)| a.0 == b.0);
            assert_eq!(shared.map(|(a, b)| a.1 + b.1), Some(rooted.distance(u, v)));
            assert!(1 << (centroids.ancestors(u).len() - 1) <= n);
        }
        let chosen = random.vec(n % 6, 0..n);
        let kept: Vec<_> = rooted
            .preorder()
            .filter(|&v| chosen.iter().any(|&a| chosen.iter().any(|&b| rooted.lca(a, b) == v)))
            .collect();
        let expected = (0..kept.len())
            .map(|i| (kept[i], (0..i).rfind(|&j| rooted.is_ancestor(kept[j], kept[i]))));
        assert!(virtual_tree(&rooted, &chosen).into_iter().eq(expected));
        let sets = small_to_large(
            &rooted,
            0u32,
            |set, v| *set += 1 << v,
            |set, v| *set -= 1 << v,
            |set, _| *set,
        );
        assert!((0..n).all(|v| members(sets[v] as usize).eq((0..n).filter(|&u| rooted.is_ancestor(v, u)))));
    }
}

#[test]
fn covers_are_smallest() {
    for (m, mut random) in rounds(200, 8) {
        let edges = multigraph(&mut random, 4, m);
        let (lefts, rights) = bipartite_vertex_cover(4, 4, &edges);
        assert!(edges.iter().all(|(a, b)| lefts.contains(a) || rights.contains(b)));
        let covers = (0..256u32)
            .filter(|set| edges.iter().all(|(a, b)| (set >> a | set >> (4 + b)) & 1 == 1));
        assert_eq!(covers.map(u32::count_ones).min(), Some((lefts.len() + rights.len()) as u32));
        let edges = dag(&mut random, 6, m);
        let paths = path_cover(&Graph::directed(6, &edges));
        assert!(
            paths.concat().len() == 6
                && paths
                    .iter()
                    .flat_map(|path| path.windows(2))
                    .all(|w| edges.contains(&(w[0], w[1])))
        );
        let apart = |&set: &usize| {
            members(set).all(|i| {
                members(set)
                    .all(|j| i == j || (edges[i].0 != edges[j].0 && edges[i].1 != edges[j].1))
            })
        };
        assert_eq!(
            (0..1 << m).filter(apart).map(|set| 6 - members(set).count()).min(),
            Some(paths.len())
        );
    }
}

#[test]
fn bounded_flows_agree_with_trying_all() {
    for (m, mut random) in rounds(400, 5) {
        let (edges, least, mut network) =
            (multigraph(&mut random, 3, m), random.vec(m, -1..2i32), BoundedFlow::new(3));
        (0..m).for_each(|i| _ = network.add_edge(edges[i].0, edges[i].1, least[i]..=least[i] + 2));
        let value = |flows: &[i32]| {
            let gain = |v| {
                (0..m)
                    .map(|i| flows[i] * (i32::from(edges[i].1 == v) - i32::from(edges[i].0 == v)))
                    .sum::<i32>()
            };
            (gain(1) == 0 && (0..m).all(|i| (0..3).contains(&(flows[i] - least[i]))))
                .then(|| gain(2))
        };
        let all = (0..3i32.pow(m as u32)).map(|code| {
            (0..m).map(|i| least[i] + code / 3i32.pow(i as u32) % 3).collect::<Vec<_>>()
        });
        let values: Vec<i32> = all.filter_map(|flows| value(&flows)).collect();
        assert_eq!(
            network.circulation().map(|flows| value(&flows)),
            values.contains(&0).then_some(Some(0))
        );
        for (found, best) in [
            (network.max_flow(0, 2), values.iter().max()),
            (network.min_flow(0, 2), values.iter().min()),
        ] {
            assert_eq!(
                found.map(|(amount, flows)| (amount, value(&flows))),
                best.map(|&best| (best, Some(best)))
            );
        }
    }
}

#[test]
fn no_pair_would_elope() {
    for (n, mut random) in rounds(300, 5) {
        let mut lists = |count, others| -> Vec<Vec<usize>> {
            (0..count)
                .map(|_| random.permutation(others).into_iter().take(random.range(0..7)).collect())
                .collect()
        };
        let (men, women) = (lists(n, 4), lists(4, n));
        let wives = stable_matching(&men, &women);
        let rank = |list: &[usize], who: Option<usize>| {
            list.iter().position(|&x| Some(x) == who).unwrap_or(9)
        };
        for (man, woman) in (0..4 * n).map(|at| (at / 4, at % 4)) {
            let husband = wives.iter().position(|&wife| wife == Some(woman));
            assert!(
                wives[man] != Some(woman) || (husband == Some(man) && women[woman].contains(&man))
            );
            assert!(
                rank(&men[man], Some(woman)) >= rank(&men[man], wives[man])
                    || rank(&women[woman], Some(man)) >= rank(&women[woman], husband)
            );
        }
    }
}
