// Furthest Pair of Points: they are corners of the convex hull that face each other across it.
// Rotating calipers list those pairs. O(N log N).

use algo::geometry::{ConvexPolygon, Point};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read() {
        let n = input.read();
        let points: Vec<Point> = input.vec(n);
        let (a, b) = ConvexPolygon::hull(&points).farthest_pair();
        // Searching from both ends gives two indices even if all points coincide.
        out.lines(
            points
                .iter()
                .position(|&point| point == a)
                .zip(points.iter().rposition(|&point| point == b)),
        );
    }
}
