// A saw on a straight base, either way round.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, reach) = (random.size(3..=8, 10_000), random.size(4..=9, 100_000) as i64);
    let mut xs = random.distinct(n - 2, 1 - reach..reach);
    xs.sort_unstable();
    let mut corners = vec![(reach, -reach), (-reach, -reach)];
    corners.extend(xs.into_iter().map(|x| (x, random.range(1 - reach..=reach))));
    if random.chance(1, 2) {
        corners.reverse();
    }
    out.line(n);
    out.lines(corners);
}
