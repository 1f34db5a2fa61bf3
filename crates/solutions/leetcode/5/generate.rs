// Two letters, which make long palindromes.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let length = random.size(1..=8, 1000);
    println!("{:?}", random.string(length, "ab"));
}
