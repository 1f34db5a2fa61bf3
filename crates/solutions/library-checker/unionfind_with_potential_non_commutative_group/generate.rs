use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(1..=5, 200_000), random.size(1..=14, 200_000));
    out.line((n, queries));
    for _ in 0..queries {
        let (ends, [b, c]) =
            (random.vec(2, 0..n.min(50_000)), [(); 2].map(|()| Mint::new(random.range(-1..=1))));
        if random.chance(1, 2) {
            out.line((0, ends, 1, b, c, b * c + 1));
        } else {
            out.line((1, ends));
        }
    }
}
