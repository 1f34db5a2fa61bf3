// Two circles: unless the discs are apart or nested, their common chord cuts the overlap into two
// circular segments. O(1).

use algo::geometry::Circle;
use algo::io::{Decimals, Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (a, b): (Circle, Circle) = input.read();
    out.line(Decimals(a.overlap_area(b), 3));
}
