// LCA queries: only the given vertices and their common ancestors matter, fewer than 2K. In that
// virtual tree, when a child joins its parent, the pairs across the two meet at the parent. O(K log
// K) for each query.

use algo::io::{Output, input};
use algo::tree::{Tree, virtual_tree};

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, queries: usize, parents: [Usize1; n - 1] }
    let tree = Tree::from_parents(&parents);
    let mut given = vec![0; n];
    for _ in 0..queries {
        input! { vertices: [Usize1] }
        vertices.iter().for_each(|&vertex| given[vertex] += 1);
        let (nodes, mut total) = (virtual_tree(&tree, &vertices), 0);
        for &(vertex, parent) in nodes.iter().rev() {
            let below = std::mem::take(&mut given[vertex]);
            if let Some((above, _)) = parent.map(|index| nodes[index]) {
                total += below * given[above] * tree.depth(above);
                given[above] += below;
            }
        }
        out.line(total);
    }
}
