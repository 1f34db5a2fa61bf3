//! Point Add Range Sum with ac-library-rs's `FenwickTree`, proconio and a `BufWriter`.

use ac_library::FenwickTree;
use proconio::input;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut out = BufWriter::new(stdout().lock());
    input!(n: usize, q: usize, values: [u64; n]);
    let mut sums = FenwickTree::new(n, 0u64);
    for (i, value) in values.into_iter().enumerate() {
        sums.add(i, value);
    }
    for _ in 0..q {
        input!(kind: u8, a: usize, b: usize);
        if kind == 0 {
            sums.add(a, b as u64);
        } else {
            writeln!(out, "{}", sums.sum(a..b)).unwrap();
        }
    }
}
