// In `alike`, all men have one ranking, which makes the most proposals.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=5, 1000);
    out.line(n);
    for person in 0..2 * n {
        let alike = person < n && random.shape() == Some("alike");
        let ranking = if alike { (0..n).collect() } else { random.permutation(n) };
        out.words(ranking.iter().map(|other| other + 1));
    }
}
