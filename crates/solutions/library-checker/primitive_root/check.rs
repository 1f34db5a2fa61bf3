// Accepts any residue of order p - 1.

use algo::check::{checker, require};
use algo::number::{factorize, pow_mod};

fn main() {
    checker(|input, output, _answer| {
        for _ in 0..input.read::<usize>() {
            let prime: u64 = input.read();
            let root = output.read_in(1..prime);
            let generates =
                factorize(prime - 1).iter().all(|q| pow_mod(root, (prime - 1) / q, prime) != 1);
            require(generates, format_args!("{root} does not generate the residues of {prime}"));
        }
    });
}
