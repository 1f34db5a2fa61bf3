// Jimin's attack: a point is inside a polygon if a ray from it crosses an odd number of sides. O(N)
// for each point.

use algo::geometry::{Location, Point, locate};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let fence: Vec<Point> = input.vec(n);
    for _ in 0..3 {
        out.line(u8::from(locate(&fence, input.read()) != Location::Outside));
    }
}
