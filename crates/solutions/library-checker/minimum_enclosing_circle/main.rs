// Minimum Enclosing Circle: taken in random order, the i-th point changes the circle with
// probability 3/i at most. A determinant tells exactly what is on it. Expected O(N).

use algo::geometry::{ExactCircle, Location, Point};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let points: Vec<Point> = input.vec(n);
    let circle = ExactCircle::enclosing(&points);
    out.line(
        points
            .iter()
            .map(|&point| b'0' + u8::from(circle.locate(point) == Location::Boundary))
            .collect::<Vec<_>>(),
    );
}
