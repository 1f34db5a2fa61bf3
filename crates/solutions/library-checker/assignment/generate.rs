// `products` is a multiplication table, in which each new row moves all the earlier ones.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, top) = (random.size(1..=5, 500) as i64, random.size(1..=9, 1_000_000_000) as i64);
    let products = random.shape() == Some("products");
    out.line(n);
    for row in 1..=n {
        out.words(
            (1..=n).map(|column| if products { row * column } else { random.range(-top..=top) }),
        );
    }
}
