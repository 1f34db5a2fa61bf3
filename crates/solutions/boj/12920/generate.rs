use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, capacity) = (random.size(1..=4, 100), random.size(2..=30, 10_000));
    out.line((n, capacity));
    for _ in 0..n {
        let weight = random.range(1..=capacity.min(9));
        out.line((weight, random.range(1..=10_000), random.size(1..=9, 10_000 / weight)));
    }
}
