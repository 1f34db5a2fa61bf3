// Accepts any recurrence that holds and is as short as the answer.

use algo::check::{checker, require};

const P: u64 = 998_244_353;

fn main() {
    checker(|input, output, answer| {
        let n = input.read();
        let terms: Vec<u64> = input.vec(n);
        let (order, shortest): (usize, usize) = (output.read(), answer.read());
        require(order == shortest, format_args!("the order is {order}, not {shortest}"));
        let coefficients = output.vec_in(order, 0..P);
        for i in order..n {
            let sum: u64 = (0..order).map(|j| coefficients[j] * terms[i - 1 - j] % P).sum();
            require(sum % P == terms[i], format_args!("the recurrence fails at term {i}"));
        }
    });
}
