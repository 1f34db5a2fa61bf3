//! Convolution with ac-library-rs's `convolution`, proconio and a `BufWriter`.

use ac_library::{ModInt998244353 as Mint, convolution};
use proconio::input;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut out = BufWriter::new(stdout().lock());
    input!(n: usize, m: usize, a: [Mint; n], b: [Mint; m]);
    for (i, coefficient) in convolution(&a, &b).iter().enumerate() {
        if i > 0 {
            write!(out, " ").unwrap();
        }
        write!(out, "{coefficient}").unwrap();
    }
    writeln!(out).unwrap();
}
