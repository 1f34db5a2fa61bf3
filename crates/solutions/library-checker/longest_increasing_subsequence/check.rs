// Accepts any ascending indices of ascending values that are as many as the answer's.

use algo::check::{checker, fail, require};

fn main() {
    checker(|input, output, answer| {
        let n: usize = input.read();
        let values = input.vec::<u32>(n);
        let (len, best): (usize, usize) = (output.read(), answer.read());
        for pair in output.vec_in(len, 0..n).windows(2) {
            let ascends = pair[0] < pair[1] && values[pair[0]] < values[pair[1]];
            require(ascends, format_args!("the indices {pair:?} or their values do not ascend"));
        }
        if len > best {
            fail("the subsequence is longer than the answer's");
        }
        require(len == best, format_args!("the subsequence has {len} values, but one has {best}"));
    });
}
