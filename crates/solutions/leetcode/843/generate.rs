// The secret, the words, and the guesses allowed. Few letters make each answer tell much.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let count = random.size(1..=8, 100);
    let mut words: Vec<String> = (0..count).map(|_| random.string(6, "abcdef")).collect();
    words.sort();
    words.dedup();
    println!("{:?}\n{words:?}\n10", random.pick(&words));
}
