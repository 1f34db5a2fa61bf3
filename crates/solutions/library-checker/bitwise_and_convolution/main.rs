// Sum a[i] · b[j] by i & j.
//
// A mask is within i & j just when it is within both. So sum each side over supersets, multiply
// place by place, and undo the sums. O(N · 2^N).

use algo::convolution::convolution_and;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let len = 1 << input.read::<u32>();
    let (a, b): (Vec<Mint>, _) = (input.vec(len), input.vec(len));
    out.line(convolution_and(&a, &b));
}
