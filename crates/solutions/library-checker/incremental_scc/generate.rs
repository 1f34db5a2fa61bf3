// The edges crowd on some of the vertices, so that components form.

use algo::generate::{Generator, multigraph};
use algo::io::Output;
use library_checker::residue;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=6, 500_000), random.size(1..=14, 500_000));
    out.line((n, m));
    out.words((0..n).map(|_| residue(&mut random)));
    out.lines(multigraph(&mut random, n.min(200_000), m));
}
