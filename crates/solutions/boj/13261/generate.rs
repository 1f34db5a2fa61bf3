use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (cells, most) = (random.size(1..=10, 8000), random.size(1..=30, 1_000_000_000));
    out.line((cells, random.size(1..=6, 800)));
    out.words(random.vec(cells, 1..=most));
}
