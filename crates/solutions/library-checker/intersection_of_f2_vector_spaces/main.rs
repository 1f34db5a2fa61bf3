// Find a basis of what two spans under xor have in common.
//
// Zassenhaus's method: eliminate the pairs (u, u) and (v, 0) by their first halves. Where a first
// half vanishes, the second lies in both spans. O(30 (n + m)) a case.

use algo::io::{Input, Output};
use algo::matrix::xor_span_intersection;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let [us, vs] = [(); 2].map(|()| {
            let len = input.read();
            input.vec(len)
        });
        let common = xor_span_intersection(&us, &vs);
        out.words([common.len() as u64].into_iter().chain(common));
    }
}
