//! Queries on trees against walking them.

use crate::{range, rounds};
use algo::generate::{TreeShape, parents, tree};
use algo::prelude::*;

#[test]
fn a_changing_forest_sums_its_subtrees() {
    for (n, mut random) in rounds(60, 8) {
        let (n, mut edges) = (n + 1, Vec::<(usize, usize)>::new());
        let (mut values, mut forest) =
            (vec![1; n], EulerTourTree::<Sum<u32>, Add<u32>>::from_vec(vec![1; n]));
        for _ in 0..60 {
            let (u, v) = (random.range(0..n), random.range(0..n));
            let known = edges.iter().position(|&edge| edge == (u, v) || edge == (v, u));
            let others = edges.iter().filter(|&&edge| edge != (u, v) && edge != (v, u));
            let paths = bfs(&Graph::undirected(n, others), [u]);
            let side: Vec<_> = (0..n).filter(|&w| paths.distance(w).is_some()).collect();
            let sum = side.iter().map(|&w| values[w]).sum::<u32>();
            match known {
                Some(index) if random.chance(1, 3) => {
                    assert!(forest.cut(u, v));
                    edges.remove(index);
                }
                Some(_) => {
                    assert_eq!(forest.fold_subtree(u, v), sum);
                    forest.apply_subtree(u, v, 3);
                    side.iter().for_each(|&w| values[w] += 3);
                }
                None => {
                    assert_eq!(
                        (forest.fold_tree(u), forest.cut(u, v), forest.link(u, v)),
                        (sum, false, !side.contains(&v))
                    );
                    edges.extend((!side.contains(&v)).then_some((u, v)));
                }
            }
            assert_eq!(forest.get(v), values[v]);
            values[v] /= 2;
            forest.set(v, values[v]);
        }
    }
}

/// The sum of the distances to all vertices, each times its weight.
struct Distances {
    weights: Vec<u32>,
    lengths: Vec<u32>,
}

impl TreeDp for Distances {
    type Branches = (Sum<u32>, Sum<u32>);
    type Path = (u32, (u32, u32));
    fn vertex(&self, vertex: usize, &(weight, sum): &(u32, u32)) -> Self::Path {
        (0, (weight + self.weights[vertex], sum))
    }
    fn edge(&self, id: usize) -> Self::Path {
        (self.lengths[id], (0, 0))
    }
    fn extend(&(length, near): &Self::Path, &(more, far): &Self::Path) -> Self::Path {
        (length + more, (near.0 + far.0, near.1 + far.1 + length * far.0))
    }
    fn close(path: &Self::Path) -> (u32, u32) {
        path.1
    }
}

#[test]
fn sums_by_distance_follow_changes() {
    for (n, mut random) in rounds(90, 29) {
        let (n, shape) =
            (n + 1, *random.pick(&[TreeShape::Random, TreeShape::Deep, TreeShape::Star]));
        let edges = tree(&mut random, n, shape);
        let (graph, mut weights, mut lengths, mut added) =
            (Graph::undirected(n, &edges), random.vec(n, 0..9), vec![1; n - 1], vec![0; n]);
        let mut dp = DynamicTreeDp::new(
            &graph,
            Distances { weights: weights.clone(), lengths: lengths.clone() },
        );
        let (mut sums, mut adds) = (
            ContourSums::<Sum<u32>>::with_values(&graph, &weights),
            ContourAdds::<Sum<u32>>::new(&graph),
        );
        for _ in 0..15 {
            let (u, root, ring) = (random.range(0..n), random.range(0..n), range(&mut random, 7));
            weights[u] += 5;
            sums.add(u, 5);
            dp.change_vertex(u, |tree| tree.weights[u] += 5);
            if let Some(id) = root.checked_sub(1) {
                lengths[id] += 2;
                dp.change_edge(id, |tree| tree.lengths[id] += 2);
            }
            let rooted = WeightedTree::new(
                &Graph::undirected(
                    n,
                    edges.iter().zip(&lengths).map(|(&(a, b), &length)| (a, b, length)),
                ),
                root,
            );
            assert_eq!(
                dp.answer(root).1,
                (0..n).map(|v| weights[v] * rooted.distance_from_root(v)).sum()
            );
            let within = || (0..n).filter(|&v| ring.contains(&rooted.depth(v)));
            assert_eq!(sums.fold(root, ring.clone()), within().map(|v| weights[v]).sum());
            adds.add(root, ring.clone(), 3);
            within().for_each(|v| added[v] += 3);
            assert_eq!(adds.get(u), added[u]);
        }
    }
}

#[test]
fn shapes_and_orders_agree_with_listing() {
    fn shape(tree: &Tree, vertex: usize) -> String {
        let mut parts: Vec<_> = tree.children(vertex).map(|child| shape(tree, child)).collect();
        parts.sort();
        format!("({})", parts.concat())
    }
    for (n, mut random) in rounds(150, 5) {
        let large = Tree::from_parents(&parents(&mut random, 3 * n + 1, TreeShape::Random));
        let classes = subtree_classes(&large);
        assert!((0..=3 * n).all(|u| {
            (0..u).all(|v| (classes[u] == classes[v]) == (shape(&large, u) == shape(&large, v)))
        }));
        let tree = Tree::from_parents(&parents(&mut random, n + 1, TreeShape::Random));
        let jobs: Vec<(u64, u64)> =
            (0..=n).map(|_| (random.range(0..4), random.range(0..4))).collect();
        let cost = |order: &[usize]| {
            let pairs = (0..=n).flat_map(|i| (0..i).map(move |j| (order[j], order[i])));
            pairs
                .map(|(early, late)| {
                    (!tree.is_ancestor(late, early)).then(|| jobs[early].0 * jobs[late].1)
                })
                .sum::<Option<u64>>()
        };
        let (best, mut order) =
            (cost(&cheapest_order(&tree, &jobs)).unwrap(), (0..=n).collect::<Vec<_>>());
        assert!(cost(&order) >= Some(best));
        while next_permutation(&mut order[1..]) {
            assert!(cost(&order).map_or(true, |other| other >= best));
        }
    }
}

#[test]
fn strong_intervals_overlap_no_other() {
    for (n, mut random) in rounds(400, 9) {
        let values = random.permutation(n);
        let is_common = |part: &[usize]| {
            part.iter().max().unwrap() - part.iter().min().unwrap() + 1 == part.len()
        };
        let common: Vec<_> = (0..n)
            .flat_map(|l| (l + 1..=n).map(move |r| l..r))
            .filter(|part| is_common(&values[part.clone()]))
            .collect();
        let overlaps = |a: &std::ops::Range<usize>, b: &std::ops::Range<usize>| {
            a.start < b.start && b.start < a.end && a.end < b.end
        };
        let nodes = common_interval_tree(&values);
        let mut found: Vec<_> = nodes.iter().map(|node| &node.range).collect();
        found.sort_by_key(|part| (part.start, part.end));
        assert!(found.into_iter().eq(
            common.iter().filter(|a| common.iter().all(|b| !overlaps(a, b) && !overlaps(b, a)))
        ));
        for (index, node) in nodes.iter().enumerate() {
            let children: Vec<_> =
                nodes.iter().filter(|child| child.parent == Some(index)).collect();
            assert_eq!(
                node.is_linear,
                children
                    .windows(2)
                    .all(|pair| is_common(&values[pair[0].range.start..pair[1].range.end]))
            );
        }
    }
}
