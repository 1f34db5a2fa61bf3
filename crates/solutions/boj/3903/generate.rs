// Hulls of points on an ellipse, which `thin` makes nearly flat.

use algo::generate::{Generator, Random};
use algo::geometry::{Point, convex_hull};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    for _ in 0..random.size(1..=3, 100) {
        let (n, width) = (random.size(3..=8, 97), random.size(2..=9, 5000) as f64);
        let height = if random.shape() == Some("thin") { 2.0 } else { width };
        let mut points = vec![
            Point::new(width as i64, 0),
            Point::new(0, height as i64),
            Point::new(width as i64, height as i64),
        ];
        for i in 0..n {
            let (sine, cosine) =
                ((i as f64 + random.fraction()) * std::f64::consts::TAU / n as f64).sin_cos();
            points
                .push(Point::new((width * (1.0 + cosine)) as i64, (height * (1.0 + sine)) as i64));
        }
        let hull = convex_hull(&points);
        out.line(hull.len());
        out.lines(hull);
    }
    out.line(0);
}
