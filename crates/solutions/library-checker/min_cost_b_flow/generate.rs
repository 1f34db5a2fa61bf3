use algo::generate::{Generator, Random, multigraph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m, reach) = (
        random.size(1..=4, 100),
        random.size(0..=8, 1000),
        random.size(1..=9, 1_000_000_000) as i64,
    );
    let mut supplies = random.vec(n, -reach / 50 - 1..=reach / 50 + 1);
    supplies[0] -= supplies.iter().sum::<i64>();
    out.line((n, m));
    out.lines(supplies);
    for edge in multigraph(&mut random, n, m) {
        out.line((
            edge,
            random.range(-reach..=reach / 9),
            random.range(reach / 9..=reach),
            random.range(-reach..=reach),
        ));
    }
}
