use algo::generate::{Generator, Random};
use algo::io::Output;
use library_checker::{rectangle, residue};

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, reach) = (
        random.size(1..=5, 100_000),
        random.size(1..=14, 100_000),
        random.size(1..=5, 1_000_000_000),
    );
    out.line((n, queries));
    out.lines((0..n).map(|_| (rectangle(&mut random, reach), residue(&mut random))));
    for _ in 0..queries {
        if random.chance(1, 2) {
            out.line((0, rectangle(&mut random, reach), residue(&mut random)));
        } else {
            out.line((1, random.vec(2, 0..=reach)));
        }
    }
}
