// Window minima: a value with a smaller one after it is never a minimum again, so those that are
// left rise from the front of a queue to its back. O(N).

use algo::io::{Input, Output};
use algo::sequence::window_minima;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, width): (usize, usize) = input.read();
    out.words(window_minima((0..n).map(|_| input.read::<i32>()), width));
}
