use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, side) = (random.size(2..=9, 100_000), random.size(3..=6, 20_001) as i64);
    out.line(n);
    out.lines(
        random
            .distinct(n, 0..side * side)
            .iter()
            .map(|at| (at / side - side / 2, at % side - side / 2)),
    );
}
