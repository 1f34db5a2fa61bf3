// Accepts the answer's components in any order. Whatever the answer says, each vertex must be in
// one component, and the edges between components must close no cycle.

use algo::check::{checker, require};
use algo::structures::UnionFind;

fn main() {
    checker(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let [found, expected] = [output, answer].map(|text| {
            let (mut sets, mut listed) = (UnionFind::new(n), Vec::new());
            for _ in 0..text.read_in(1..=n) {
                let len = text.read_in(1..=n);
                let vertices = text.vec_in(len, 0..n);
                vertices.iter().for_each(|&v| _ = sets.union(vertices[0], v));
                listed.extend(vertices);
            }
            listed.sort_unstable();
            require(listed.into_iter().eq(0..n), "a vertex is missing or repeated");
            sets
        });
        require(found.groups() == expected.groups(), "the components differ from the answer's");
        let mut joined = found.clone();
        for _ in 0..m {
            let (a, b) = (input.read(), input.read());
            require(found.same(a, b) || joined.union(a, b), format_args!("{a} {b} is no bridge"));
        }
    });
}
