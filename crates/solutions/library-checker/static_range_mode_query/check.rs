// Accepts any value that occurs as often as the answer's.

use algo::check::{checker, require};
use algo::structures::RangeFrequency;

fn main() {
    checker(|input, output, answer| {
        let (n, queries): (usize, usize) = (input.read(), input.read());
        let values = RangeFrequency::<u32>::from_vec(input.vec(n));
        for _ in 0..queries {
            let (range, mode, count) =
                (input.read::<usize>()..input.read(), output.read(), output.read::<usize>());
            require(
                values.count(range, &mode) == count,
                format_args!("{mode} does not occur {count} times"),
            );
            require(answer.vec::<usize>(2)[1] == count, format_args!("{mode} is not a mode"));
        }
    });
}
