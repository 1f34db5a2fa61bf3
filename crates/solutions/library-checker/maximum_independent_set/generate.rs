use algo::generate::{Generator, simple_graph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=10, 40);
    let m = random.size(0..=n * (n - 1) / 2, 120);
    out.line((n, m));
    out.lines(simple_graph(&mut random, n, m));
}
