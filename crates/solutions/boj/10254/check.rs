// Accepts any two of the points that are as far apart as the answer's.

use algo::check::{Tokens, checker, require};
use algo::geometry::Point;

fn main() {
    checker(|input, output, answer| {
        for _ in 0..input.read() {
            let n = input.read();
            let point = |text: &mut Tokens| Point::new(text.read(), text.read());
            let points: Vec<Point> = (0..n).map(|_| point(input)).collect();
            let (a, b) = (point(output), point(output));
            require(points.contains(&a) && points.contains(&b), "a point is not in the input");
            require(
                a.squared_distance(b) == point(answer).squared_distance(point(answer)),
                "the two are not the farthest apart",
            );
        }
    });
}
