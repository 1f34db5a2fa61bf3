// Filling a grid: count the domino tilings of an N×M board, modulo 9901.
//
// Fill the cells in order. The state is the broken profile: which of the next M cells are covered
// already. A free cell starts a domino along its line or into the next. O(N · M · 2^M).

use algo::io::Input;
use algo::modint::ModInt;
use algo::puzzles::domino_tilings;

fn main() {
    let (n, m) = Input::stdin().read();
    println!("{}", domino_tilings::<ModInt<9901>>(n, m));
}
