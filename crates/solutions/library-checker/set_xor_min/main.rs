// Set Xor-Min: in a binary trie of the members, follow the bits of x wherever there is a choice.
// O(30 Q).

use algo::io::{Input, Output};
use algo::structures::XorSet;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let mut set = XorSet::new();
    for _ in 0..input.read::<usize>() {
        match input.read::<(u8, u64)>() {
            (0, x) => _ = set.insert(x),
            (1, x) => _ = set.remove(x),
            (_, x) => out.line(set.min_xor(x).expect("the set is not empty")),
        }
    }
}
