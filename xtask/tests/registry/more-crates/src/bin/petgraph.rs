use petgraph::{
    algo::{dijkstra, tarjan_scc},
    graph::DiGraph,
    unionfind::UnionFind,
};
fn main() {
    let g = DiGraph::<(), u32>::from_edges([(0, 1, 2), (1, 2, 3), (2, 0, 1), (2, 3, 9)]);
    println!("{} {:?}", dijkstra(&g, 0.into(), None, |e| *e.weight())[&3.into()], tarjan_scc(&g));
    let mut u = UnionFind::<usize>::new(3);
    u.union(0, 1);
    println!("{}", u.equiv(0, 1));
}
