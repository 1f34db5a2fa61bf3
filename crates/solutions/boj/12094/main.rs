// 2048 (Hard): the largest tile after at most ten moves.
//
// The 4^10 sequences are too many to try, so the search of 2048 (Easy) leans on its cuts, each of
// which is always true. With k moves left, the tiles of at least target / 2^k must add up to the
// target. A move that changes nothing is skipped. After a move that merges nothing, so is another
// on the same axis, which could have been made in its place. O(4^10 · N²) at worst.

use algo::grid::Grid;
use algo::io::Input;
use algo::puzzles::largest_tile;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let board = Grid::from_fn(n, n, |_, _| input.read());
    println!("{}", largest_tile(&board, 10));
}
