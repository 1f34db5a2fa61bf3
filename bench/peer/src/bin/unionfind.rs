//! Unionfind with ac-library-rs's `Dsu`, proconio and a `BufWriter`.

use ac_library::Dsu;
use proconio::input;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut out = BufWriter::new(stdout().lock());
    input!(n: usize, q: usize);
    let mut sets = Dsu::new(n);
    for _ in 0..q {
        input!(kind: u8, u: usize, v: usize);
        if kind == 0 {
            sets.merge(u, v);
        } else {
            writeln!(out, "{}", u8::from(sets.same(u, v))).unwrap();
        }
    }
}
