// LCA queries: only the given vertices and their common ancestors matter, fewer than 2K. In that
// virtual tree, when a child joins its parent, the pairs across the two meet at the parent. O(K log
// K) for each query.

use algo::io::{Input, Output};
use algo::tree::{Tree, virtual_tree};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries): (usize, usize) = input.read();
    let tree = Tree::from_parents(&input.one_based_vec(n - 1));
    let mut given = vec![0; n];
    for _ in 0..queries {
        let k = input.read();
        let vertices = input.one_based_vec(k);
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
