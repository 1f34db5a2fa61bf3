// `max` has a thousand words, `many` a million letters, and `same` one word of one repeated letter.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, alphabet) = match random.shape() {
        None => (random.range(1..=6), "ab"),
        Some("same") => (1, "a"),
        Some(shape) => {
            (if shape == "many" { 1_000_000 } else { 1000 }, "abcdefghijklmnopqrstuvwxyz")
        }
    };
    out.line(n);
    for _ in 0..n {
        let len = random.size(1..=6, 1_000_000 / n);
        out.line(random.string(len, alphabet));
    }
}
