use algo::generate::{Generator, Random, TreeShape, tree};
use algo::io::Output;
use library_checker::{affine, residue};

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(2..=8, 200_000), random.size(1..=8, 200_000));
    let shape = TreeShape::of(&mut random);
    out.line((n, queries));
    out.words((0..n).map(|_| residue(&mut random)));
    out.lines(tree(&mut random, n, shape).into_iter().map(|edge| (edge, affine(&mut random))));
    for root in random.vec(queries, 0..n) {
        if random.chance(1, 2) {
            out.line((0, random.range(0..n), residue(&mut random), root));
        } else {
            out.line((1, random.range(0..n - 1), affine(&mut random), root));
        }
    }
}
