// Tiling: count the domino tilings of a 3×N board.
//
// Fill the cells in order, three to a line. All that matters of the dominoes so far is which of the
// next three cells they cover, so there are eight states a cell. O(N).

use algo::io::Input;
use algo::puzzles::domino_tilings;

fn main() {
    println!("{}", domino_tilings::<u64>(3, Input::stdin().read()));
}
