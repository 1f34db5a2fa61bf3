// Tree queries 5: the path to the nearest white vertex passes through one of O(log N) centroids.
// Each centroid keeps a heap of the white vertices in its piece; those that have turned black are
// dropped when they come to the top. O((N + M) log² N).

use algo::graph::Graph;
use algo::io::{Output, input, read_value};
use algo::tree::CentroidTree;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    let centroids = CentroidTree::new(&Graph::undirected(n, edges));
    let (mut is_white, mut heaps) = (vec![false; n], vec![BinaryHeap::new(); n]);
    for _ in 0..read_value!(usize) {
        input! { kind: u8, vertex: Usize1 }
        if kind == 1 {
            is_white[vertex] ^= true;
            for (centroid, distance) in centroids.ancestors(vertex).filter(|_| is_white[vertex]) {
                heaps[centroid].push(Reverse((distance, vertex)));
            }
            continue;
        }
        let through = |(centroid, distance): (usize, usize)| {
            let heap = &mut heaps[centroid];
            while !is_white[heap.peek()?.0.1] {
                heap.pop();
            }
            Some(distance + heap.peek()?.0.0)
        };
        out.line_or(centroids.ancestors(vertex).filter_map(through).min(), -1);
    }
}
