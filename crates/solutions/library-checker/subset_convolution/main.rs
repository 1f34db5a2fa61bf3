// Sum a[i] · b[j] over the ways to cut each set into i and j.
//
// Two sets are disjoint just when their sizes add up to the size of their union. So convolution by
// union, with a polynomial at each mask to keep count of the sizes. O(N² · 2^N).

use algo::convolution::convolution_subset;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let len = 1 << input.read::<u32>();
    let (a, b): (Vec<Mint>, _) = (input.vec(len), input.vec(len));
    out.line(convolution_subset(&a, &b));
}
