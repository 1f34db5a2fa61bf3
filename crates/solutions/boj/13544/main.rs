// Sequence queries 3: a wavelet matrix counts the values of a range above k one bit of their rank
// at a time, and needs no query in advance. O((N + M) log N).

use algo::io::{Input, Output};
use algo::structures::WaveletMatrix;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let values = WaveletMatrix::<usize>::from_vec(input.vec(n));
    let mut answer = 0;
    for _ in 0..input.read() {
        let [first, last, k] = input.read::<[usize; 3]>().map(|coded| coded ^ answer);
        answer = values.count_within(first - 1..last, k + 1..);
        out.line(answer);
    }
}
