// Clearing stones: a stone is an edge between its row and its column, and the lines that clear all
// stones are a vertex cover. By König's theorem a maximum matching gives the smallest. O(nk).

use algo::flow::bipartite_vertex_cover;
use algo::io::input;

fn main() {
    input! { n: usize, stones: [(Usize1, Usize1)] }
    let (rows, columns) = bipartite_vertex_cover(n, n, &stones);
    println!("{}", rows.len() + columns.len());
}
