// Many A + B (128 bit): the sums are within 2 * 10^37, which `i128` holds. O(T).

use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b) = input.read::<(i128, i128)>();
        out.line(a + b);
    }
}
