// Sum ⌊(A·i + B) / M⌋ over i below N.
//
// This counts the lattice points under a line. Take off the whole part of the slope, then count by
// rows in place of columns, which exchanges A and M as in Euclid's algorithm. O(log M) a case.

use algo::io::{Input, Output};
use algo::number::floor_sum;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (n, m, a, b) = input.read();
        out.line(floor_sum(n, m, a, b));
    }
}
