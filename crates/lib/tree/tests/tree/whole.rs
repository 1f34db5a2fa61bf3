use crate::{List, paths, samples};
use algo_graph::Graph;
use algo_random::{Random, Rng};
use algo_tree::{cartesian_tree, centroid_levels, diameter, distance_frequencies, reroot};

#[test]
fn no_path_is_heavier_than_the_diameter() {
    for (n, edges, mut random) in samples().filter(|sample| sample.0 <= 40) {
        let tree =
            Graph::undirected(n, edges.iter().map(|&(a, b)| (a, b, random.range(-3..=6i64) << 54)));
        let step = |w: &[usize]| tree.edges_from(w[0]).find(|edge| edge.to == w[1]).unwrap().weight;
        let weigh = |path: &[usize]| path.windows(2).map(step).sum::<i64>();
        let (weight, path) = diameter(&tree);
        assert_eq!(path, paths(n, &edges, path[0])[path[path.len() - 1]]);
        assert_eq!(weight, weigh(&path));
        assert_eq!(
            Some(weight),
            (0..n).flat_map(|v| paths(n, &edges, v)).map(|path| weigh(&path)).max()
        );
    }
}

#[test]
fn distances_are_counted_once_a_pair() {
    for (n, edges, _) in samples() {
        let mut expected = vec![0; n];
        (0..n).for_each(|v| {
            paths(n, &edges, v)[v..].iter().for_each(|path| expected[path.len() - 1] += 1)
        });
        assert_eq!(distance_frequencies(&Graph::undirected(n, &edges)), expected);
    }
}

#[test]
fn each_piece_is_halved_by_its_centroid() {
    for (n, edges, _) in samples() {
        let levels = centroid_levels(&Graph::undirected(n, &edges));
        for v in 0..n {
            let mut piece = paths(n, &edges, v);
            piece.retain(|path| path[1..].iter().all(|&w| levels[w] >= levels[v]));
            assert_eq!(
                piece.iter().filter(|path| levels[path[path.len() - 1]] == levels[v]).count(),
                1
            );
            let branch = |w| piece.iter().filter(|path| path.get(1) == Some(&w)).count();
            assert!((0..n).all(|w| 2 * branch(w) <= piece.len()));
        }
        assert!(levels.iter().all(|&level| level <= n.ilog2() as usize));
    }
}

/// Writes out a subtree: each child's text and the ends of its edge, and then the root.
fn spell(tree: &Graph, root: usize, parent: usize) -> Vec<usize> {
    let children = tree.neighbours(root).filter(|&child| child != parent);
    children
        .flat_map(|child| [spell(tree, child, root), vec![child, root]].concat())
        .chain([root])
        .collect()
}

#[test]
fn rerooting_is_a_search_from_each_root() {
    for (n, edges, _) in samples() {
        let tree = Graph::undirected(n, edges);
        let texts = reroot::<List, _, Vec<usize>>(
            &tree,
            |root, branches| [&branches[..], &[root]].concat(),
            |edge, text| [&text[..], &[edge.from, edge.to]].concat(),
        );
        assert_eq!(texts, (0..n).map(|root| spell(&tree, root, root)).collect::<Vec<_>>());
    }
}

#[test]
fn a_cartesian_tree_splits_at_the_first_minimum() {
    let mut random = Rng::new(1);
    for round in 0..300 {
        let values = random.vec(round % 12, 0..5);
        let (mut expected, mut parts) = (vec![None; values.len()], vec![(0..values.len(), None)]);
        while let Some((part, parent)) = parts.pop() {
            if let Some(root) = part.clone().min_by_key(|&i| values[i]) {
                expected[root] = parent;
                parts.extend([(part.start..root, Some(root)), (root + 1..part.end, Some(root))]);
            }
        }
        assert_eq!(cartesian_tree(&values), expected);
    }
}
