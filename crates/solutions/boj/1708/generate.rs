use algo::generate::{Generator, Random};
use algo::geometry::Point;
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let (n, reach) = (random.size(3..=9, 100_000), random.size(1..=4, 40_000) as i64);
    let side = 2 * reach + 1;
    let points = loop {
        let cells = random.distinct(n, 0..side * side).into_iter();
        let points: Vec<_> =
            cells.map(|at| Point::new(at / side - reach, at % side - reach)).collect();
        if points.iter().any(|&point| points[0].turn(points[1], point) != 0) {
            break points;
        }
    };
    let mut out = Output::stdout();
    out.line(n);
    out.lines(points);
}
