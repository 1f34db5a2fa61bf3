use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=6, 524_288), random.size(1..=6, 524_288));
    out.line((n, m));
    let mut convex = |len: usize| {
        let mut slopes = random.vec(len, -1500..=1500);
        slopes.sort_unstable();
        Vec::from_iter(
            slopes
                .into_iter()
                .scan(500_000_000, |sum, slope| Some(std::mem::replace(sum, *sum + slope))),
        )
    };
    out.line(convex(n));
    out.line(random.vec(m, 0..=1_000_000_000));
}
