// 2048 (Hard): the largest tile after at most ten moves.
//
// The 4^10 sequences are too many to try, so the search leans on cuts, each of which is always true.
// With k moves left, the tiles of at least target / 2^k must add up to the target. A move that
// changes nothing is skipped. After a move that merges nothing, so is another on the same axis,
// which could have been made in its place. A move slides all columns at once, a row of bytes to a
// vector. O(4^10 · N²) at worst.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod row;
mod search;

use algo::grid::Grid;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let board = Grid::from_fn(n, n, |_, _| input.read());
    println!("{}", search::largest_tile(&board, 10));
}
