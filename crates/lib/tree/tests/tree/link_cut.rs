use crate::{List, paths, samples};
use algo_random::Random;
use algo_tree::{DynamicSubtreeSums, LinkCutTree};

#[test]
fn follows_a_list_of_edges() {
    for (n, mut edges, mut random) in samples() {
        let mut values = Vec::from_iter(0..n);
        let (first, later) = edges.split_at(random.range(0..n));
        let lists = values.iter().map(|&value| vec![value]).collect();
        let mut forest = LinkCutTree::<List>::from_edges(lists, first.iter().copied());
        assert!(later.iter().all(|&(a, b)| forest.link(a, b)));
        for value in n..n + 200 {
            let (u, v) = (random.range(0..n), random.range(0..n));
            let path = paths(n, &edges, u).swap_remove(v);
            match random.range(0..6) {
                0 => {
                    assert_eq!(forest.link(u, v), path.is_empty());
                    edges.extend(path.is_empty().then_some((u, v)));
                }
                1 => {
                    let v = *path.get(random.range(1..=2)).unwrap_or(&v);
                    let edge = edges.iter().position(|&edge| edge == (u, v) || edge == (v, u));
                    assert_eq!(forest.cut(u, v), edge.map(|i| edges.remove(i)).is_some());
                }
                2 => {
                    assert_eq!(forest.get(u), [values[u]]);
                    values[u] = value;
                    forest.set(u, vec![value]);
                }
                3 => assert_eq!(forest.same(u, v), !path.is_empty()),
                _ => assert_eq!(
                    forest.fold(u, v),
                    (!path.is_empty()).then(|| path.iter().map(|&w| values[w]).collect())
                ),
            }
        }
    }
}

#[test]
fn subtree_sums_follow_a_list_of_edges() {
    for (n, mut edges, mut random) in samples() {
        let mut values = random.vec(n, -99..99i64);
        edges.truncate(random.range(n / 2..=n));
        let mut forest = DynamicSubtreeSums::from_edges(values.clone(), edges.clone());
        for amount in random.vec(300, -99..99i64) {
            let (u, v) = (random.range(0..n), random.range(0..n));
            let from_u = paths(n, &edges, u);
            let next = from_u[v].get(1).copied();
            // The subtree of `next`, whose parent is u.
            let beyond = (0..n).filter(|&w| from_u[w].get(1) == next.as_ref());
            match (random.range(0..7), next) {
                (0, _) => {
                    let v = if random.chance(1, 2) { v } else { next.unwrap_or(v) };
                    let edge = edges.iter().position(|&edge| edge == (u, v) || edge == (v, u));
                    assert_eq!(forest.cut(u, v), edge.map(|i| edges.remove(i)).is_some());
                }
                (1, _) => {
                    forest.add(u, amount);
                    values[u] += amount;
                }
                (2 | 3, Some(next)) => {
                    forest.add_to_subtree(next, u, amount);
                    beyond.for_each(|w| values[w] += amount);
                }
                (4 | 5, Some(next)) => {
                    assert_eq!(forest.subtree_sum(next, u), beyond.map(|w| values[w]).sum());
                }
                _ => {
                    assert_eq!(forest.link(u, v), from_u[v].is_empty());
                    edges.extend(from_u[v].is_empty().then_some((u, v)));
                }
            }
        }
    }
}
