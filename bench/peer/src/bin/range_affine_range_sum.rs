//! Range Affine Range Sum with ac-library-rs's `LazySegtree`, proconio and a `BufWriter`.

use ac_library::{LazySegtree, ModInt998244353 as Mint};
use peer::AffineOnSum;
use proconio::input;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut out = BufWriter::new(stdout().lock());
    input!(n: usize, q: usize, values: [u32; n]);
    let values: Vec<_> = values.into_iter().map(|value| (Mint::raw(value), 1)).collect();
    let mut sums = LazySegtree::<AffineOnSum>::from(values);
    for _ in 0..q {
        input!(kind: u8, l: usize, r: usize);
        if kind == 0 {
            input!(b: u32, c: u32);
            sums.apply_range(l..r, (Mint::raw(b), Mint::raw(c)));
        } else {
            writeln!(out, "{}", sums.prod(l..r).0).unwrap();
        }
    }
}
