//! Static RMQ with ac-library-rs's `Segtree`, its only structure for minima, proconio and a
//! `BufWriter`.

use ac_library::{Min, Segtree};
use proconio::input;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut out = BufWriter::new(stdout().lock());
    input!(n: usize, q: usize, values: [u32; n]);
    let minima = Segtree::<Min<u32>>::from(values);
    for _ in 0..q {
        input!(l: usize, r: usize);
        writeln!(out, "{}", minima.prod(l..r)).unwrap();
    }
}
