use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    for _ in 0..random.size(1..=2, 10) {
        let (n, most) = (random.size(1..=9, 100_000), random.size(1..=6, 1_000_000_000));
        let mut heights = random.vec(n, 0..=most);
        if random.shape() == Some("rising") {
            heights.sort_unstable();
        }
        out.line((n, heights));
    }
    out.line(0);
}
