use algo::generate::{Generator, Random};
use algo::io::Output;
use library_checker::{affine, rectangle, residue};

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, reach) = (
        random.size(1..=8, 100_000),
        random.size(1..=16, 100_000),
        random.size(1..=4, 1_000_000_000),
    );
    out.line((n, queries));
    out.lines((0..n).map(|_| (random.vec(2, 0..=reach), residue(&mut random))));
    for _ in 0..queries {
        match random.range(0..4) {
            0 => out.line((0, random.vec(2, 0..=reach), residue(&mut random))),
            1 => out.line((1, random.range(0..n), residue(&mut random))),
            2 => out.line((2, rectangle(&mut random, reach))),
            _ => out.line((3, rectangle(&mut random, reach), affine(&mut random))),
        }
    }
}
