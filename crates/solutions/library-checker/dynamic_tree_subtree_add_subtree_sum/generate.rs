use algo::generate::{Generator, Random};
use algo::io::Output;
use library_checker::ChangingTree;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(2..=8, 200_000), random.size(1..=14, 200_000));
    let mut edges = ChangingTree::new(&mut random, n);
    out.line((n, queries));
    out.words(random.vec(n, 0..=10_000_000));
    out.lines(edges.all());
    for _ in 0..queries {
        match random.range(0..3) {
            0 => out.line((0, edges.swap(&mut random))),
            1 => out.line((1, edges.any(&mut random), random.range(0..=10_000_000))),
            _ => out.line((2, edges.any(&mut random))),
        }
    }
}
