// `path` is one long walk in a random order, with jumps that mostly end before it does.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (m, queries) = (random.size(1..=12, 200_000), random.size(1..=8, 200_000));
    let (mut next, mut most) = (random.vec(m, 1..=m), random.size(1..=20, 500_000));
    if random.shape() == Some("path") {
        let order = random.permutation(m);
        (0..m).for_each(|i| next[order[i]] = order[i.max(1) - 1] + 1);
        most = m / 4;
    }
    out.line(m);
    out.words(next);
    out.line(queries);
    out.lines((0..queries).map(|_| (random.range(1..=most), random.range(1..=m))));
}
