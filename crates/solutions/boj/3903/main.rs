// Jeju island: a circle of radius r fits if something is left when every side moves inwards by r.
// Binary search on r, with a half-plane intersection at each step. O(64 n log n).

use algo::geometry::{Line, RealPoint, half_plane_intersection};
use algo::io::{Decimals, Input, Output};
use algo::search::first_true_real;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    while let n @ 1.. = input.read::<usize>() {
        let corners: Vec<RealPoint> = input.vec(n);
        let sides = || (0..n).map(|i| Line::through(corners[i], corners[(i + 1) % n]));
        let too_large = |radius| {
            half_plane_intersection(sides().map(|side| side.shifted(radius)), 2e4).is_empty()
        };
        out.line(Decimals(first_true_real(0.0..=1e4, too_large).unwrap(), 6));
    }
}
