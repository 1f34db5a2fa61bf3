use algo::generate::{Generator, Random};
use algo::io::Output;
use library_checker::{ChangingTree, affine, residue};

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(2..=8, 200_000), random.size(1..=14, 200_000));
    let mut edges = ChangingTree::new(&mut random, n);
    out.line((n, queries));
    out.lines((0..n).map(|_| affine(&mut random)));
    out.lines(edges.all());
    for _ in 0..queries {
        match random.range(0..3) {
            0 => out.line((0, edges.swap(&mut random))),
            1 => out.line((1, random.range(0..n), affine(&mut random))),
            _ => out.line((2, random.vec(2, 0..n), residue(&mut random))),
        }
    }
}
