//! Many A + B with proconio and a `BufWriter`.

use proconio::input;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut out = BufWriter::new(stdout().lock());
    input!(cases: usize);
    for _ in 0..cases {
        input!(a: u64, b: u64);
        writeln!(out, "{}", a + b).unwrap();
    }
}
