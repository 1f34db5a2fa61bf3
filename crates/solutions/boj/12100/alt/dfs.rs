// 2048 (Easy), by backtracking over all 4^5 move sequences.
//
// A move packs the tiles to one side, merges equal neighbours starting from that wall, and packs
// again. One routine, the move to the left, serves all four directions: turn the board first. It
// need not be turned back, since the next move tries every direction anyway. O(4^5 · N²).

use algo::grid::Grid;
use algo::io::Input;
use algo::search::explore;

fn pack(row: &mut [u32]) {
    let mut packed = 0;
    for i in 0..row.len() {
        if row[i] != 0 {
            row.swap(packed, i);
            packed += 1;
        }
    }
}

fn slide_left(row: &mut [u32]) {
    pack(row);
    for i in 1..row.len() {
        // The gap that a merge leaves keeps the new tile from merging again in this move.
        if row[i - 1] == row[i] {
            row[i - 1] *= 2;
            row[i] = 0;
        }
    }
    pack(row);
}

fn four_moves(board: &Grid<u32>) -> [Grid<u32>; 4] {
    let mut turned = board.clone();
    std::array::from_fn(|_| {
        turned = turned.rotated_clockwise();
        let mut moved = turned.clone();
        for row in 0..moved.height() {
            slide_left(moved.row_mut(row));
        }
        moved
    })
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let start = Grid::from_fn(n, n, |_, _| input.read());
    let mut largest = 0;
    explore(&start, 5, four_moves, |board| {
        largest = board.cells().iter().copied().fold(largest, u32::max);
    });
    println!("{largest}");
}
