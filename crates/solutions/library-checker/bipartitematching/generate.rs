// `chains` is paths of every length, each with one perfect matching: a phase of Hopcroft-Karp for
// each length. `band` has a perfect matching and other edges only between near vertices, so that
// augmenting paths are very long. `hub` is squares, and one vertex too many that is joined to each.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (lefts, rights) = (random.size(1..=5, 100_000), random.size(1..=5, 100_000));
    let m = random.size(1..=(lefts * rights).min(10), 200_000);
    let mut edges: Vec<(usize, usize)> = match random.shape() {
        Some("chains") => {
            let starts_chain = |v: &usize| ((*v as f64).sqrt() as usize).pow(2) == *v;
            let links = (0..lefts).filter(|v| !starts_chain(v)).map(|v| (v, v - 1));
            (0..lefts).map(|v| (v, v)).chain(links).collect()
        }
        Some("band") => {
            (0..lefts).flat_map(|v| [(v, v), (v, (v + random.range(1..=4)) % rights)]).collect()
        }
        Some("hub") => {
            let hub = m / 5 * 2;
            let squares = (0..hub).flat_map(|v| [(v, v), (v, v ^ 1)]);
            squares.chain((0..hub).step_by(2).map(|v| (hub, v))).collect()
        }
        _ => {
            random.distinct(m, 0..lefts * rights).iter().map(|i| (i / rights, i % rights)).collect()
        }
    };
    let (left_labels, right_labels) = (random.permutation(lefts), random.permutation(rights));
    random.shuffle(&mut edges);
    out.line((lefts, rights, edges.len()));
    out.lines(edges.into_iter().map(|(a, b)| (left_labels[a], right_labels[b])));
}
