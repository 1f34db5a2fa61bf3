use algo::generate::Generator;
use algo::io::Output;
use library_checker::{rectangle, residue};

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, reach) = (
        random.size(1..=5, 200_000),
        random.size(1..=8, 200_000),
        random.size(1..=6, 1_000_000_000),
    );
    out.line((n, queries));
    out.lines((0..n).map(|_| (rectangle(&mut random, reach), residue(&mut random))));
    out.lines((0..queries).map(|_| rectangle(&mut random, reach)));
}
