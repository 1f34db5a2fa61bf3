// Accepts any two points that are as far apart as the answer's.

use algo::check::{checker, require};
use algo::geometry::Point;

fn main() {
    checker(|input, output, answer| {
        for _ in 0..input.read() {
            let n: usize = input.read();
            let points: Vec<_> = (0..n).map(|_| Point::new(input.read(), input.read())).collect();
            let [found, expected] = [&mut *output, answer].map(|text| {
                let (a, b) = (text.read_in(0..n), text.read_in(0..n));
                require(a != b, "the indices are the same");
                points[a].squared_distance(points[b])
            });
            require(found == expected, "the two are not the farthest apart");
        }
    });
}
