// Predecessor Problem: a tree of 64-bit words, each bit telling whether the word below it has a
// member, finds a neighbour in four steps up and four down. O(N + Q log N / log 64).

use algo::io::{Input, Output};
use algo::structures::IndexSet;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let members = input.word();
    let mut set = IndexSet::from_fn(n, |i| members[i] == b'1');
    for _ in 0..q {
        match input.read::<(u8, usize)>() {
            (0, k) => _ = set.insert(k),
            (1, k) => _ = set.remove(k),
            (2, k) => out.line(u8::from(set.contains(k))),
            (3, k) => out.line_or(set.range(k..).next(), -1),
            (_, k) => out.line_or(set.range(..=k).next_back(), -1),
        }
    }
}
