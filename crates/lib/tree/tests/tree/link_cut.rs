use crate::{List, paths, samples};
use algo_random::Random;
use algo_tree::LinkCutTree;

#[test]
fn follows_a_list_of_edges() {
    for (n, mut edges, mut random) in samples() {
        let mut values = Vec::from_iter(0..n);
        let (first, later) = edges.split_at(random.range(0..n));
        let lists = values.iter().map(|&value| vec![value]).collect();
        let mut forest = LinkCutTree::<List>::with_edges(lists, first.iter().copied());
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
                3 => assert_eq!(forest.connected(u, v), !path.is_empty()),
                _ => assert_eq!(
                    forest.fold(u, v),
                    (!path.is_empty()).then(|| path.iter().map(|&w| values[w]).collect())
                ),
            }
        }
    }
}
