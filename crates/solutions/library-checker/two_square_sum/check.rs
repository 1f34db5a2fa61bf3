// Accepts distinct right pairs in any order, as many as expected.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, answer| {
        for _ in 0..input.read::<usize>() {
            let (n, count): (u64, usize) = (input.read(), answer.read());
            answer.vec::<u64>(2 * count);
            require(output.read::<usize>() == count, format_args!("{n} has {count} pairs"));
            let numbers = output.vec_in(2 * count, 0..=1_000_000_000u64);
            let mut pairs: Vec<&[u64]> = numbers.chunks(2).collect();
            pairs.retain(|pair| pair[0].pow(2) + pair[1].pow(2) == n);
            pairs.sort_unstable();
            pairs.dedup();
            require(pairs.len() == count, format_args!("a pair for {n} is wrong or repeated"));
        }
    });
}
