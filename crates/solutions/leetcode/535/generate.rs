// A URL with a random path.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let length = random.size(1..=8, 9980);
    println!("\"https://a.example/{}\"", random.string(length, "ab/?=-"));
}
