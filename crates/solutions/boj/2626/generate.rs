// `circle` lists points in order round a circle.

use algo::generate::{Generator, Random};
use algo::geometry::RealPoint;
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, reach) = (random.size(2..=7, 1000), random.size(1..=3, 30_000) as i64);
    out.line(n);
    for i in 0..n {
        let on_circle = RealPoint::new(30_000.0, 0.0).rotated(i as f64 / 160.0);
        out.line(match random.shape() {
            Some("circle") => (on_circle.x as i64, on_circle.y as i64),
            _ => (random.range(-reach..=reach), random.range(-reach..=reach)),
        });
    }
}
