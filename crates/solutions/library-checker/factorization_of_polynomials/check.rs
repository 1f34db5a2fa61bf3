// Accepts the expected factors in any order.

use algo::check::{Tokens, checker, require};

fn main() {
    checker(|_input, output, answer| {
        let factors = |text: &mut Tokens| {
            let mut all = Vec::new();
            for _ in 0..text.read_in(0..=100) {
                let (count, degree): (u32, usize) = (text.read(), text.read_in(1..=100));
                all.push((text.vec::<u32>(degree + 1), count));
            }
            all.sort();
            all
        };
        require(factors(output) == factors(answer), "the factors differ");
    });
}
