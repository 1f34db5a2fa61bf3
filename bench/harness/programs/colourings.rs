// Calls both methods for LeetCode 1931 in turn, and prints the median seconds a call of each.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 21;
const BATCH: Duration = Duration::from_millis(20);

type Method = fn(i32, i32) -> i32;

fn seconds_a_call(method: Method) -> f64 {
    let (start, mut calls) = (Instant::now(), 0);
    while start.elapsed() < BATCH {
        black_box(method(black_box(5), black_box(1000)));
        calls += 1;
    }
    start.elapsed().as_secs_f64() / f64::from(calls)
}

fn main() {
    let methods: [Method; 2] = [ours::Solution::color_the_grid, peer::Solution::color_the_grid];
    assert_eq!(methods[0](5, 1000), methods[1](5, 1000), "the two answers differ");
    let mut rounds = [(); ROUNDS].map(|()| methods.map(seconds_a_call));
    for side in 0..2 {
        rounds.sort_by(|a, b| a[side].total_cmp(&b[side]));
        println!("{}", rounds[ROUNDS / 2][side]);
    }
}
