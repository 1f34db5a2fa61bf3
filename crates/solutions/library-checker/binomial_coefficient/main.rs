// Binomials of huge arguments, modulo any m.
//
// Modulo each prime power, a factorial is a power of the prime times products of units. O(m + T log
// m log n).

use algo::combinatorics::BinomialsModulo;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (t, m): (usize, u32) = input.read();
    let binomials = BinomialsModulo::new(m);
    for _ in 0..t {
        let (n, k) = input.read();
        out.line(binomials.get(n, k));
    }
}
