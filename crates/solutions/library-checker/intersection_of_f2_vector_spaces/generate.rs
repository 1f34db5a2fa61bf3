// Numbers with different top bits are independent, and stay so when one is added to another.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (cases, bits) = (random.size(1..=4, 100_000), random.size(1..=5, 30));
    out.line(cases);
    for _ in 0..2 * cases {
        let len = random.range(0..=bits);
        let mut basis: Vec<usize> = random.permutation(bits)[..len]
            .iter()
            .map(|&top| random.range(1 << top..2 << top))
            .collect();
        for i in 1..len {
            basis[i] ^= basis[random.range(0..i)];
        }
        out.words([len].into_iter().chain(basis));
    }
}
