// Accepts any permutation that costs what it claims, and as little as the answer's.

use algo::check::{checker, fail, require};
use std::collections::HashSet;

fn main() {
    checker(|input, output, answer| {
        let n: usize = input.read();
        let (claimed, best): (i64, i64) = (output.read(), answer.read());
        let columns = output.vec_in(n, 0..n);
        require(columns.iter().collect::<HashSet<_>>().len() == n, "a column is used twice");
        let total: i64 = columns.iter().map(|&column| input.vec::<i64>(n)[column]).sum();
        require(total == claimed, format_args!("the assignment costs {total}, not {claimed}"));
        if total < best {
            fail("the assignment is cheaper than the answer's");
        }
        require(total == best, format_args!("the assignment costs {total}, but one costs {best}"));
    });
}
