// A saw on a straight base, lying or standing.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, reach) = (random.size(3..=6, 10_000), random.size(5..=7, 1_000_000_000));
    let mut xs = random.distinct(n - 2, 1..reach);
    xs.sort_unstable();
    let mut points = vec![(reach, 0), (0, 0)];
    points.extend(xs.into_iter().map(|x| (x, random.range(1..=reach))));
    points.extend((0..3).map(|_| (random.range(0..=reach), random.range(0..=reach))));
    let standing = random.chance(1, 2);
    out.line(n);
    out.lines(points.into_iter().map(|(x, y)| if standing { (y, x) } else { (x, y) }));
}
