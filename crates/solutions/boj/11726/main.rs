// 2×n tiling: count the domino tilings of a 2×n board, modulo 10007.
//
// The board ends in one upright domino or in two lying ones, so T(n) = T(n-1) + T(n-2), with
// T(0) = T(1) = 1. O(n).

use algo::io::Input;
use algo::modint::ModInt;

type Mint = ModInt<10_007>;

fn main() {
    let n: u32 = Input::stdin().read();
    let (mut before, mut count) = (Mint::new(1), Mint::new(1));
    for _ in 1..n {
        (before, count) = (count, before + count);
    }
    println!("{count}");
}
