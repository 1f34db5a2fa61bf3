// `circle` puts many points on the hull, and `line` all on one line.

use algo::generate::{Generator, Random};
use algo::geometry::RealPoint;
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (cases, reach) = (random.size(1..=2, 3), random.size(1..=4, 10_000_000) as i64);
    out.line(cases);
    for _ in 0..cases {
        let (n, side) = (random.size(2..=9, 200_000), 2 * reach + 1);
        let on_circle = |i: usize| RealPoint::new(1e7, 0.0).rotated(i as f64 * 3.14e-5);
        out.line(n);
        match random.shape() {
            Some("circle") => out.lines((0..n).map(on_circle).map(|p| (p.x as i64, p.y as i64))),
            Some("line") => out.lines(random.distinct(n, -reach..=reach).iter().map(|x| (x, -x))),
            _ => out.lines(
                random
                    .distinct(n, 0..side * side)
                    .iter()
                    .map(|at| (at / side - reach, at % side - reach)),
            ),
        }
    }
}
