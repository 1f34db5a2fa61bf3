// Highway: the two farthest points are corners of the convex hull that face each other across it.
// Rotating calipers list those pairs. O(n log n).

use algo::geometry::ConvexPolygon;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read() {
        let n = input.read();
        out.line(ConvexPolygon::hull(&input.vec(n)).farthest_pair());
    }
}
