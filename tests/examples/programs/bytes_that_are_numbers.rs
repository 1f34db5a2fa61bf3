// stops with: out.words
use algo::prelude::*;

fn main() {
    Output::stdout().line(vec![1u8, 2, 3]);
}
