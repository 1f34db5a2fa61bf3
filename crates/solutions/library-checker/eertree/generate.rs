use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (len, alphabet) =
        (random.size(1..=14, 1_000_000), if random.shape() == Some("one") { "a" } else { "ab" });
    out.line(random.string(len, alphabet));
}
