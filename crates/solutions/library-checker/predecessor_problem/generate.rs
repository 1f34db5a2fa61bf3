// `sparse` stays empty, so that a search for a neighbour has the whole range to cross.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=9, 10_000_000), random.size(1..=12, 1_000_000));
    let (alphabet, first_kind) =
        if random.shape() == Some("sparse") { ("0", 1) } else { ("01", 0) };
    out.line((n, q));
    out.line(random.string(n, alphabet));
    out.lines((0..q).map(|_| (random.range(first_kind..=4), random.range(0..n))));
}
