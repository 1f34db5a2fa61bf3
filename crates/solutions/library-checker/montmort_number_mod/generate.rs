use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    out.line((random.size(1..=12, 1_000_000), random.range(1..=1_000_000_000)));
}
