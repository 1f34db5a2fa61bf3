// At full size, each vertex joins both ends of an earlier edge.

use algo::generate::{Generator, Random};
use algo::io::Output;
use library_checker::any_simple_graph;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=7, 250_001);
    let mut edges =
        if random.shape().is_some() { vec![(0, 1)] } else { any_simple_graph(&mut random, n) };
    for vertex in 2..random.size(0..=0, n) {
        let (a, b) = *random.pick(&edges);
        edges.extend([(a, vertex), (b, vertex)]);
    }
    out.line(("p tw", n, edges.len()));
    out.lines(edges.into_iter().map(|(a, b)| (a + 1, b + 1)));
}
