use algo::generate::{Generator, Random};
use algo::io::Output;
use library_checker::{affine, residue};

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, mut versions) =
        (random.size(1..=9, 100_000), random.size(1..=16, 100_000), vec![-1]);
    out.line((n, queries));
    out.words((0..n).map(|_| residue(&mut random)));
    for i in 0..queries as i32 {
        let (kind, old, range) = (random.range(0..3), *random.pick(&versions), random.interval(n));
        match kind {
            0 => out.line((0, old, range, affine(&mut random))),
            1 => out.line((1, old, random.pick(&versions), range)),
            _ => out.line((2, old, range)),
        }
        versions.extend((kind < 2).then_some(i));
    }
}
