// Many logarithms modulo one prime.
//
// Index calculus gives those up to √P. A larger value halves with each division of P by it. O(√P
// log P + n log P).

use algo::io::{Input, Output};
use algo::number::LogTable;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (prime, root, n): (u32, u32, usize) = input.read();
    let logs = LogTable::new(prime, root);
    out.lines((0..n).map(|_| logs.log(input.read())));
}
