// 2048 (Easy): the largest tile after at most five moves.
//
// Search the 4^5 move sequences depth first. One move, to the left, serves all four directions if
// the board is turned first. A tile at most doubles in a move, so with k moves left only tiles of
// at least target / 2^k can be part of the next target, twice the best so far. A branch ends as
// soon as those no longer add up to it. O(4^5 · N²) at worst.

use algo::grid::Grid;
use algo::io::input;

/// Slides the tiles to the left. Equal neighbours merge, those nearest the wall first, and once.
fn slide_left(row: &mut [u32]) {
    // The last tile is held back until the next one shows whether it merges.
    let (mut placed, mut held) = (0, 0);
    for i in 0..row.len() {
        let tile = std::mem::take(&mut row[i]);
        if tile == 0 {
            continue;
        }
        if tile == held {
            (row[placed - 1], held) = (2 * tile, 0);
        } else {
            (row[placed], held) = (tile, tile);
            placed += 1;
        }
    }
}

fn search(mut board: Grid<u32>, moves: u32, best: &mut u32) {
    *best = board.cells().iter().copied().fold(*best, u32::max);
    for _ in 0..4 {
        let target = 2 * *best;
        let useful: u32 = board.cells().iter().filter(|&&tile| tile << moves >= target).sum();
        if moves == 0 || useful < target {
            return;
        }
        board = board.rotated_clockwise();
        let mut moved = board.clone();
        (0..moved.height()).for_each(|row| slide_left(moved.row_mut(row)));
        if moved != board {
            search(moved, moves - 1, best);
        }
    }
}

fn main() {
    input! { n: usize, rows: [[u32; n]; n] }
    let mut best = 0;
    search(Grid::from_rows(rows), 5, &mut best);
    println!("{best}");
}
