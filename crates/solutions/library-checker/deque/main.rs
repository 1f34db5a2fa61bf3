// Deque: the standard library's ring buffer does it all. O(Q).

use algo::io::{Input, Output};
use std::collections::VecDeque;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let mut values = VecDeque::<u32>::new();
    for _ in 0..input.read() {
        match input.read::<u8>() {
            0 => values.push_front(input.read()),
            1 => values.push_back(input.read()),
            2 => _ = values.pop_front(),
            3 => _ = values.pop_back(),
            _ => out.line(values[input.read()]),
        }
    }
}
