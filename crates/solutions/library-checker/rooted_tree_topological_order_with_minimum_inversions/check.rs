// Accepts any order with parents first that costs what the answer's does.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, answer| {
        let n: usize = input.read();
        let (above, c, d) = (input.vec::<usize>(n - 1), input.vec::<u64>(n), input.vec::<u64>(n));
        let (claimed, mut done, mut time, mut cost) = (output.read::<u64>(), vec![false; n], 0, 0);
        for v in output.vec_in(n, 0..n) {
            require(
                !done[v] && (v == 0 || done[above[v - 1]]),
                format_args!("vertex {v} is repeated or before its parent"),
            );
            (done[v], cost, time) = (true, cost + c[v] * time, time + d[v]);
        }
        require(cost == claimed && cost == answer.read(), format_args!("the order costs {cost}"));
    });
}
