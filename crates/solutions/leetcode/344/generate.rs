// Any printable ASCII, quotes and backslashes too.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let n = random.size(1..=8, 100_000);
    let letters = random.vec(n, b' '..=b'~').into_iter().map(|byte| char::from(byte).to_string());
    println!("{:?}", letters.collect::<Vec<_>>());
}
