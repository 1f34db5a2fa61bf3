// Accepts the given points in any order in which the angles never fall.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, _answer| {
        let n = input.read();
        let mut given: Vec<(i64, i64)> = (0..n).map(|_| (input.read(), input.read())).collect();
        let order: Vec<(i64, i64)> = (0..n).map(|_| (output.read(), output.read())).collect();
        let mut printed = order.clone();
        given.sort_unstable();
        printed.sort_unstable();
        require(printed == given, "these are not the given points");
        let class = |(x, y): (i64, i64)| if y == 0 { i64::from(x < 0) } else { y.signum() };
        for pair in order.windows(2) {
            let (a, b) = (pair[0], pair[1]);
            let rising = (class(a), a.1 * b.0) <= (class(b), a.0 * b.1);
            require(rising, format_args!("{a:?} comes before {b:?}"));
        }
    });
}
