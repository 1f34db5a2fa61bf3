use algo::generate::{Generator, TreeShape, simple_graph, tree};
use algo::io::Output;
use library_checker::any_simple_graph;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=6, 500_000);
    let edges = match random.shape() {
        Some("star") => tree(&mut random, n, TreeShape::Star),
        Some(_) => simple_graph(&mut random, n, n),
        None => any_simple_graph(&mut random, n),
    };
    out.line((n, edges.len()));
    out.lines(edges);
}
