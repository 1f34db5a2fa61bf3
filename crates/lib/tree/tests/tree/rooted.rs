use crate::{paths, samples};
use algo_generate::{TreeShape, parents};
use algo_graph::Graph;
use algo_random::Random;
use algo_tree::{PathPart, Tree};

fn assert_matches(tree: &Tree, edges: &[(usize, usize)], root: usize) {
    let n = edges.len() + 1;
    let (down, order) = (paths(n, edges, root), tree.arrange(&Vec::from_iter(0..n)));
    assert!(tree.preorder().eq(order.iter().copied()));
    let travel = |parts: Vec<PathPart>| {
        assert!(parts.len() <= 2 * n.ilog2() as usize + 1);
        let mut vertices = Vec::new();
        for PathPart { positions, upward } in parts {
            assert!(!positions.is_empty());
            let start = vertices.len();
            vertices.extend_from_slice(&order[positions]);
            if upward {
                vertices[start..].reverse();
            }
        }
        vertices
    };
    for u in (0..n).step_by(1 + n / 15) {
        assert_eq!((order[tree.position(u)], tree.depth(u)), (u, down[u].len() - 1));
        assert_eq!(tree.parent(u), down[u].iter().rev().nth(1).copied());
        for (v, mut path) in paths(n, edges, u).into_iter().enumerate() {
            let lca = *path.iter().min_by_key(|&&w| down[w].len()).unwrap();
            assert_eq!((tree.lca(u, v), tree.distance(u, v)), (lca, path.len() - 1));
            assert_eq!(tree.subtree(u).contains(&tree.position(v)), lca == u);
            for steps in (0..=path.len()).chain([usize::MAX]) {
                assert_eq!(tree.jump(u, v, steps), path.get(steps).copied());
                assert_eq!(tree.ancestor(v, steps), down[v].iter().rev().nth(steps).copied());
            }
            assert_eq!(travel(tree.path(u, v)), path);
            path.retain(|&w| w != lca);
            assert_eq!(travel(tree.edge_path(u, v)), path);
        }
    }
}

#[test]
fn a_tree_from_edges_knows_its_paths() {
    for (n, edges, mut random) in samples() {
        let root = random.range(0..n);
        assert_matches(&Tree::new(&Graph::undirected(n, &edges), root), &edges, root);
        assert_matches(&Tree::from_edges(n, edges.clone()), &edges, 0);
    }
}

#[test]
fn parents_may_come_before_or_after_their_children() {
    for (n, edges, mut random) in samples() {
        let shuffled = paths(n, &edges, 0)[1..].iter().map(|path| path[path.len() - 2]).collect();
        for parents in [shuffled, parents(&mut random, n, TreeShape::Random)] {
            let edges: Vec<_> = parents.iter().copied().zip(1..).collect();
            assert_matches(&Tree::from_parents(&parents), &edges, 0);
        }
    }
}
