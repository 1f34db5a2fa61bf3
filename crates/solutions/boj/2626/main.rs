// Helipad: the smallest circle around all points. Taken in random order, the i-th point changes the
// circle with probability 3/i at most. Expected O(N).

use algo::geometry::{Circle, ExactCircle};
use algo::io::{Decimals, Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let Circle { centre, radius } = ExactCircle::enclosing(&input.vec(n)).to_real();
    out.line((Decimals(centre.x, 3), Decimals(centre.y, 3)));
    out.line(Decimals(radius, 3));
}
