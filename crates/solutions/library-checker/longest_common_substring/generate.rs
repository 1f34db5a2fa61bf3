use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let alphabet = if random.shape() == Some("max") { "abcdefghijklmnopqrstuvwxyz" } else { "ab" };
    for _ in 0..2 {
        let len = random.size(1..=14, 500_000);
        out.line(random.string(len, alphabet));
    }
}
