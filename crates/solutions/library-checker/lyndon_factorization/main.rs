// Lyndon Factorization: read on while the text is copies of one Lyndon word and a prefix of it,
// then cut off the whole copies (Duval). O(N).

use algo::io::{Input, Output};
use algo::string::lyndon_factorization;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let words = lyndon_factorization(&input.word());
    out.words([0].into_iter().chain(words.into_iter().map(|word| word.end)));
}
