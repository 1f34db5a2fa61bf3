// The sum of two numbers.

use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (a, b): (u32, u32) = input.read();
    out.line(a + b);
}
