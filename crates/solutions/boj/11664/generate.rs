use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let reach = random.size(1..=4, 10_000);
    out.words(random.vec(9, 0..=reach));
}
