// Segment crossing 3: whether two segments share no point, one or many is decided in integers. Only
// the coordinates of a single point are rounded. O(1).

use algo::geometry::Segment;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (a, b, c, d) = input.read();
    let (first, second) = (Segment(a, b), Segment(c, d));
    out.line(u8::from(first.intersects(second)));
    out.lines(first.intersection(second));
}
