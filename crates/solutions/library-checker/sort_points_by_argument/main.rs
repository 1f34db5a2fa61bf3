// Sort points by their angle in (-π, π].
//
// Floats cannot tell the angles apart. Compare the half planes first, and within one the sign of
// the cross product. O(N log N).

use algo::geometry::Point;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let mut points = input.vec::<Point>(n);
    points.sort_by(|a, &b| a.cmp_by_angle(b));
    out.lines(points);
}
