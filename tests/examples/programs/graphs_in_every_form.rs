// prints: 9 3 2 Some([0, 1, 2]) Some(9) 0 2 Some(2)
use algo::prelude::*;

fn main() {
    let both_ways = vec![vec![(1, 4u64)], vec![(0, 4), (2, 5)], vec![(1, 5)]];
    let children = vec![vec![1], vec![2], vec![]];
    let total: u64 = minimum_spanning_forest(&both_ways).iter().map(|edge| edge.weight).sum();
    let (components, depth) =
        (strongly_connected_components(&children), Tree::new(&children, 0).depth(2));
    print!("{total} {} {depth} {:?} ", components.len(), topological_order(&children));
    let mut roads = Graph::undirected(3, [(0, 1, 4)]);
    roads.add_weighted_edge(2, 1, 5);
    print!("{:?} ", dijkstra(&roads, [0]).distance(2));
    let mut links = Graph::new_directed(3);
    (0..2).for_each(|from| _ = links.add_edge(from, from + 1));
    let doubled = vec![vec![1, 1], vec![0, 0]];
    println!(
        "{} {} {:?}",
        bridges(&doubled).len(),
        links.edge_count(),
        dijkstra(&links, [0]).distance(2)
    );
}
