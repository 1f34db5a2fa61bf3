// Accepts the answer's blocks in any order. Whatever the answer says, the blocks must meet as a
// forest does, and connect the ends of each edge.

use algo::check::{checker, require};
use algo::structures::UnionFind;

fn main() {
    checker(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let [found, expected] = [output, answer].map(|text| {
            let mut blocks = Vec::new();
            for _ in 0..text.read_in(1..=n) {
                let len = text.read_in(1..=n);
                let mut vertices = text.vec_in(len, 0..n);
                vertices.sort_unstable();
                blocks.push(vertices);
            }
            blocks.sort_unstable();
            blocks
        });
        require(found == expected, "the blocks differ from the answer's");
        let mut joined = UnionFind::new(n);
        for pair in found.iter().flat_map(|block| block.windows(2)) {
            require(joined.union(pair[0], pair[1]), format_args!("two blocks join {pair:?}"));
        }
        for _ in 0..m {
            let (a, b) = (input.read(), input.read());
            require(joined.same(a, b), format_args!("no blocks join {a} and {b}"));
        }
    });
}
