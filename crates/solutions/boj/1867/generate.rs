use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=5, 500);
    let stones = if random.shape() == Some("sparse") {
        1200
    } else {
        random.size(1..=(n * n).min(9), 10_000)
    };
    out.line((n, stones));
    out.lines(random.distinct(stones, 0..n * n).iter().map(|at| (at / n + 1, at % n + 1)));
}
