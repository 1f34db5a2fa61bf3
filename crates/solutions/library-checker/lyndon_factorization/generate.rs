use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let len = random.size(1..=20, 500_000);
    out.line(random.string(len, "abc"));
}
