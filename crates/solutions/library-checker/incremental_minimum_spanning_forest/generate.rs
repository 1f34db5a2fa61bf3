use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(2..=6, 500_000), random.size(1..=14, 1_000_000));
    out.line((n, m));
    out.lines(
        random
            .distinct(m, 1..=1_000_000_000)
            .into_iter()
            .map(|weight| (random.distinct(2, 0..n), weight)),
    );
}
