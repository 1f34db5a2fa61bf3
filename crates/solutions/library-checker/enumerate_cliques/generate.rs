// At full size, 100 of the 105 edges on 15 vertices, which makes very many cliques.

use algo::generate::{Generator, simple_graph};
use algo::io::Output;
use library_checker::residue;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(2..=7, 15);
    let m = random.size(1..=n * (n - 1) / 2, 100);
    out.line((n, m));
    out.words((0..n).map(|_| residue(&mut random)));
    out.lines(simple_graph(&mut random, n, m));
}
