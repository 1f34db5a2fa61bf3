// Vertex Add Range Contour Sum on Tree: each centroid sums its piece by distance, in a Fenwick
// tree. A query asks the centroids above its vertex, and takes back what they count by a detour.
// O((N + Q) log² N).

use algo::algebra::Sum;
use algo::graph::Graph;
use algo::io::{Input, Output};
use algo::tree::ContourSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let values: Vec<i64> = input.vec(n);
    let tree = Graph::undirected(n, (0..n - 1).map(|_| input.read::<(usize, usize)>()));
    let mut sums = ContourSums::<Sum<i64>>::with_values(&tree, &values);
    for _ in 0..queries {
        match input.read::<(u8, usize)>() {
            (0, vertex) => sums.add(vertex, input.read()),
            (_, vertex) => out.line(sums.fold(vertex, input.read()..input.read())),
        }
    }
}
