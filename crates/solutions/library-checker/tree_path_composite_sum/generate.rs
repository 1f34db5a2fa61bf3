// The shape is the tree's.

use algo::generate::{Generator, Random, TreeShape, tree};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=8, 200_000);
    let shape = TreeShape::of(&mut random);
    out.line(n);
    out.words(random.vec(n, 0..P));
    for edge in tree(&mut random, n, shape) {
        out.line((edge, random.range(1..P), random.range(0..P)));
    }
}
