// A/B: an `f64` holds about 16 digits and prints all that it needs, well within 10^-9. O(1).

use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (a, b) = input.read::<(f64, f64)>();
    out.line(a / b);
}
