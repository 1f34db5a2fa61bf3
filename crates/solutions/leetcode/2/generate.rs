// Two numbers, lowest digit first, with no leading zero.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    for _ in 0..2 {
        let length = random.size(1..=5, 100);
        let mut digits = random.vec(length - 1, 0..=9);
        digits.push(random.range(u8::from(length > 1)..=9));
        println!("{digits:?}");
    }
}
