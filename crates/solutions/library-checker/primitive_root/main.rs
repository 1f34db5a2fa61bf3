// Primitive roots.
//
// g is one unless g^((p - 1) / q) is 1 for a prime q of p - 1. O(p^(1/4)) a case.

use algo::io::{Input, Output};
use algo::number::primitive_root;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        out.line(primitive_root(input.read()));
    }
}
