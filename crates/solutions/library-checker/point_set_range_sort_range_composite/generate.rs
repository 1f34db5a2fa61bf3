use algo::generate::{Generator, Random};
use algo::io::Output;
use library_checker::{affine, residue};

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(1..=9, 100_000), random.size(1..=16, 100_000));
    let keys = random.distinct(n + queries, 0..=1_000_000_000);
    out.line((n, queries));
    out.lines(keys[..n].iter().map(|key| (key, affine(&mut random))));
    for key in &keys[n..] {
        match random.range(0..4) {
            0 => out.line((0, random.range(0..n), key, affine(&mut random))),
            1 => out.line((1, random.interval(n), residue(&mut random))),
            kind => out.line((kind, random.interval(n))),
        }
    }
}
