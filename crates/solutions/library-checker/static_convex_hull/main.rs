// The corners of the convex hull, counterclockwise.
//
// Andrew's monotone chain: sort the points, then keep only left turns along the lower side and back
// along the upper one. O(N log N).

use algo::geometry::convex_hull;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let n = input.read();
        let hull = convex_hull(&input.vec(n));
        out.line(hull.len());
        out.lines(hull);
    }
}
