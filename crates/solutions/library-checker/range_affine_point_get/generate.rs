use algo::generate::{Generator, Random};
use algo::io::Output;
use library_checker::{affine, residue};

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(1..=9, 500_000), random.size(1..=14, 500_000));
    out.line((n, queries));
    out.words((0..n).map(|_| residue(&mut random)));
    for _ in 0..queries {
        if random.chance(1, 2) {
            out.line((0, random.interval(n), affine(&mut random)));
        } else {
            out.line((1, random.range(0..n)));
        }
    }
}
