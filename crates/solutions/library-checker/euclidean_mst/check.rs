// Accepts any spanning tree whose edges are as long as the answer's.

use algo::check::{checker, require};
use algo::geometry::Point;
use algo::structures::UnionFind;

fn main() {
    checker(|input, output, answer| {
        let n: usize = input.read();
        let points: Vec<_> = (0..n).map(|_| Point::new(input.read(), input.read())).collect();
        let [found, expected] = [output, answer].map(|text| {
            let (mut trees, mut lengths) = (UnionFind::new(n), Vec::new());
            for ends in text.vec_in(2 * (n - 1), 0..n).chunks(2) {
                require(trees.union(ends[0], ends[1]), "the edges close a cycle");
                lengths.push(points[ends[0]].squared_distance(points[ends[1]]));
            }
            lengths.sort_unstable();
            lengths
        });
        require(found == expected, "the tree is not a shortest");
    });
}
