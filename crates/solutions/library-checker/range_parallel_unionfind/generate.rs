// Ranges are short, or everything would be one set at once.

use algo::generate::{Generator, Random};
use algo::io::Output;
use library_checker::residue;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(1..=20, 500_000), random.size(1..=6, 500_000));
    out.line((n, queries));
    out.words((0..n).map(|_| residue(&mut random)));
    for len in random.vec(queries, 0..=n.min(5)) {
        out.line((len, random.vec(2, 0..=n - len)));
    }
}
