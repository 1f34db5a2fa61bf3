use algo::generate::{Generator, Random, TreeShape, parents};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, shape, most) =
        (random.size(1..=9, 200_000), TreeShape::of(&mut random), random.size(1..=4, 5000));
    out.line(n);
    out.words(parents(&mut random, n, shape));
    out.lines([random.vec(n, 0..=most), random.vec(n, 0..=most)]);
}
