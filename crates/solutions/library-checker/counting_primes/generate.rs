use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    out.line(if random.shape().is_some() { 10u64.pow(11) } else { random.range(1..=10_000) });
}
