// Range Kth Smallest: a wavelet matrix finds the answer's rank digit by digit, by counting how many
// values of the range have each digit. O((N + Q) log N).

use algo::io::{Input, Output};
use algo::structures::WaveletMatrix;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let values = WaveletMatrix::<u32>::from_vec(input.vec(n));
    for _ in 0..q {
        let (l, r, k) = input.read::<(usize, usize, usize)>();
        out.line(values.kth(l..r, k).expect("k is within the range"));
    }
}
