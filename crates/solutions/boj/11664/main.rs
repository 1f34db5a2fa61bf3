// Segment and point: the distance from C to a point that moves from A to B falls and then rises, so
// a ternary search finds its minimum. O(1).

use algo::geometry::Point3;
use algo::io::{Decimals, Input, Output};
use algo::search::ternary_search_real;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let [a, b, c]: [Point3<f64>; 3] = input.read();
    let (_, distance) = ternary_search_real(0.0..=1.0, |share| (a + (b - a) * share).distance(c));
    out.line(Decimals(distance, 10));
}
