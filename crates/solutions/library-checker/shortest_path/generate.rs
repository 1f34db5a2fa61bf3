// In `max` the source reaches every vertex. `grid` is long and narrow, with cheap rungs, which is
// slow for a queue without priorities. In `hub` one vertex with many edges is improved many times,
// which is slow if stale entries of the heap are not skipped.

use algo::generate::{Generator, Random, TreeShape, parents, simple_graph};
use algo::io::Output;
use std::collections::BTreeSet;

const TOP: usize = 1_000_000_000;

/// Returns the number of vertices and the edges. The source is the first vertex, the target the
/// last.
fn network(random: &mut Generator) -> (usize, Vec<(usize, usize, usize)>) {
    match random.shape() {
        Some("grid") => {
            let (n, width) = (166_660, 10);
            let mut edges: Vec<_> =
                (width..n).map(|v| (v - width, v, random.range(0..=TOP))).collect();
            for v in (0..n).filter(|v| v % width > 0) {
                edges.extend([(v - 1, v, 1), (v, v - 1, 1)]);
            }
            (n, edges)
        }
        Some("hub") => {
            let hub = 166_666;
            let spokes =
                (1..hub).flat_map(|v| [(0, v, v), (v, hub, 2 * (hub - v)), (hub, hub + v, TOP)]);
            (2 * hub, spokes.collect())
        }
        Some(_) => {
            let (n, m) = (250_000, 500_000);
            let mut pairs: BTreeSet<_> =
                parents(random, n, TreeShape::Random).into_iter().zip(1..).collect();
            while pairs.len() < m {
                let (from, step) = (random.range(0..n), random.range(1..n));
                pairs.insert((from, (from + step) % n));
            }
            (n, pairs.into_iter().map(|(a, b)| (a, b, random.range(0..=TOP))).collect())
        }
        None => {
            let n = random.range(2..=6);
            let m = random.range(1..=n * (n - 1) / 2);
            let pairs = simple_graph(random, n, m);
            (n, pairs.into_iter().map(|(a, b)| (a, b, random.range(0..=5))).collect())
        }
    }
}

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (used, mut edges) = network(&mut random);
    let n = random.size(used..=used, 500_000);
    let labels = random.permutation(n);
    random.shuffle(&mut edges);
    out.line((n, edges.len(), labels[0], labels[used - 1]));
    out.lines(edges.into_iter().map(|(a, b, cost)| (labels[a], labels[b], cost)));
}
