// Manhattan MST: a point needs only its nearest neighbour in each eighth of the plane, and four
// sweeps find those. O(N log N).

use algo::geometry::{Point, manhattan_mst};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let points: Vec<Point> = input.vec(n);
    let edges = manhattan_mst(&points);
    out.line(
        edges
            .iter()
            .map(|&(a, b)| points[a] - points[b])
            .map(|step| step.x.abs() + step.y.abs())
            .sum::<i64>(),
    );
    out.lines(edges);
}
