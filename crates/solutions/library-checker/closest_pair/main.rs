// Two points at the least distance.
//
// Solve the left and the right half. A closer pair has both points near the line between them, and
// in order of y each of those has only a few to try. O(N log² N).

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
