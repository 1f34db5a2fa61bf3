// `max` is complete. `sparse` has long augmenting paths. `cliques` has an odd clique that many free
// vertices reach through one hub, so that searches cross it again and again.

use algo::generate::{Generator, simple_graph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=8, 500);
    let all = n * (n - 1) / 2;
    let edges = if random.shape() == Some("cliques") {
        let clique = (1..=301).flat_map(|b| (1..b).map(move |a| (a, b)));
        clique.chain((1..n).map(|v| (0, v))).collect()
    } else {
        let full = if random.shape() == Some("sparse") { 3 * n / 2 } else { all };
        let m = random.size(0..=all.min(12), full);
        simple_graph(&mut random, n, m)
    };
    out.line((n, edges.len()));
    out.lines(edges);
}
