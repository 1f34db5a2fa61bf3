// The least K with X^K ≡ Y modulo M, for any M.
//
// Try the first few powers, after which the rest lie on a cycle. Then store √M baby steps from Y,
// and take giant steps of √M until one meets them. O(√M) a case.

use algo::io::{Input, Output};
use algo::number::discrete_log;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (base, target, modulus) = input.read();
        out.line_or(discrete_log(base, target, modulus), -1);
    }
}
