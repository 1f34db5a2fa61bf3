// The first N coefficients of log f.
//
// Its derivative is f' / f, so invert f, multiply and integrate. O(N log N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::log_series;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    out.line(log_series(&input.vec::<Mint>(n), n));
}
