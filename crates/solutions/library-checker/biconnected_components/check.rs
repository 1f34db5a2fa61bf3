// Accepts the answer's blocks in any order, each with its vertices in any order.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, answer| {
        let n: usize = input.read();
        let [found, expected] = [output, answer].map(|text| {
            let mut groups = Vec::new();
            for _ in 0..text.read_in(1..=n) {
                let len = text.read_in(1..=n);
                let mut vertices = text.vec_in(len, 0..n);
                vertices.sort_unstable();
                groups.push(vertices);
            }
            groups.sort_unstable();
            groups
        });
        require(found == expected, "the blocks differ from the answer's");
    });
}
