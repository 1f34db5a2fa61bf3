// Double-Ended Priority Queue: a min-max heap gives up either end. O(N + Q log(N + Q)).

use algo::io::{Input, Output};
use algo::structures::DoubleEndedHeap;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut heap = DoubleEndedHeap::<i32>::from_vec(input.vec(n));
    for _ in 0..q {
        match input.read::<u8>() {
            0 => heap.push(input.read()),
            1 => out.line(heap.pop_min().expect("the heap is not empty")),
            _ => out.line(heap.pop_max().expect("the heap is not empty")),
        }
    }
}
