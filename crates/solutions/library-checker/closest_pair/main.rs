// Two points at the least distance.
//
// Sweep from left to right, and keep the points within the best distance of the sweep line, ordered
// by y. They are at least that far apart, so a new point has only a few to try. O(N log N).

use algo::geometry::closest_pair;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let n = input.read();
        out.line(closest_pair(&input.vec(n)).expect("two points"));
    }
}
