// 2048 (Easy): the largest tile after at most five moves.
//
// Search the 4^5 move sequences depth first, for one target tile after another. A tile at most
// doubles in a move, so with k moves left only tiles of at least target / 2^k count, and a branch
// ends as soon as they no longer add up to the target. A move slides all columns at once, a row of
// bytes to a vector. O(4^5 · N²) at worst.

use algo::grid::Grid;
use algo::io::Input;
use algo::puzzles::largest_tile;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let board = Grid::from_fn(n, n, |_, _| input.read());
    println!("{}", largest_tile(&board, 5));
}
