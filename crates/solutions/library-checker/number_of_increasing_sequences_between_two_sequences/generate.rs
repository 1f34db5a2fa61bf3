use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(4..=12, 131_072), random.size(4..=12, 131_072));
    let mut centres = random.vec(n, 0..m);
    centres.sort_unstable();
    out.line((n, m));
    out.line(Vec::from_iter(centres.iter().map(|centre| centre.saturating_sub(m / 4))));
    out.line(Vec::from_iter(centres.iter().map(|centre| m.min(centre + m / 4))));
}
