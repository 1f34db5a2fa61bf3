// Accepts the answer's components in any order.

use algo::check::{checker, require};
use library_checker::partition;

fn main() {
    checker(|input, output, answer| {
        let n = input.read();
        require(
            partition(output, n) == partition(answer, n),
            "the components differ from the answer's",
        );
    });
}
