use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::number::gcd;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(8..=12, 100_000);
    out.line(t);
    for _ in 0..t {
        let top = random.size(2..=30, 1_000_000_000) as u64;
        let [a, b] = [(); 2].map(|()| {
            let (a, b) = (random.range(1..=top), random.range(1..=top));
            (a / gcd(a, b), b / gcd(a, b))
        });
        match random.range(0..5) {
            0 => out.line(("ENCODE_PATH", a)),
            1 => out
                .line(("DECODE_PATH 3", ["L", "R", "L"].map(|side| (side, random.range(1..=900))))),
            2 => out.line(("LCA", a, b)),
            3 => out.line(("ANCESTOR", random.range(1..=top.min(60)), a)),
            _ => out.line(("RANGE", a)),
        }
    }
}
