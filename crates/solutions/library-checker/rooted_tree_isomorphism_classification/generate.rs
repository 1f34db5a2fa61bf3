use algo::generate::{Generator, TreeShape, parents};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, shape) = (random.size(1..=12, 500_000), TreeShape::of(&mut random));
    out.line(n);
    out.words(parents(&mut random, n, shape));
}
