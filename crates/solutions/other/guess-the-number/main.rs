// Guess the number (interactive). The judge sends n. Each `? x` is answered by `<`, `=` or `>`: how
// the secret, from 1 to n, compares with x. After at most 30 questions, say `! x`.
//
// Each answer halves the range, and 2^30 is more than 10^9. Every question must be flushed, or both
// sides wait for ever.

use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (mut low, mut high) = (1, input.read::<u32>());
    while low < high {
        let middle = (low + high) / 2;
        out.line(('?', middle));
        out.flush();
        match input.read() {
            '<' => high = middle - 1,
            '>' => low = middle + 1,
            _ => (low, high) = (middle, middle),
        }
    }
    out.line(('!', low));
}
