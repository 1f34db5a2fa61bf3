// 2048 (Easy): the largest tile after at most five moves.
//
// Search the 4^5 move sequences depth first. Turning or mirroring the board changes no answer, so a
// move reads the lines in its direction and writes them as rows. A tile at most doubles in a move,
// so with k moves left only tiles of at least target / 2^k can be part of the next target, twice
// the best so far. A branch ends as soon as those no longer add up to it. The last move is not
// made, as it only matters whether two best tiles can meet. O(4^5 · N²) at worst.

use algo::grid::Grid;
use algo::io::input;

/// Slides the tiles of `line` to the start of an empty `row`. Equal neighbours merge, those nearest
/// the wall first, and once.
fn slide<'a>(line: impl Iterator<Item = &'a u32>, row: &mut [u32]) {
    // The last tile is held until the next one shows whether it merges.
    let (mut placed, mut held) = (0, 0);
    for &tile in line.filter(|&&tile| tile != 0) {
        if tile == held {
            (row[placed - 1], held) = (2 * tile, 0);
        } else {
            (row[placed], held) = (tile, tile);
            placed += 1;
        }
    }
}

/// Whether one move can merge two of `tile`: they share a line, with nothing between them.
fn can_merge(board: &Grid<u32>, tile: u32) -> bool {
    let (n, tiles) = (board.width(), board.cells());
    let is_next = |line: &[u32], step| {
        line.iter().step_by(step).skip(1).find(|&&other| other != 0) == Some(&tile)
    };
    let mut places = (0..tiles.len()).filter(|&at| tiles[at] == tile);
    places.any(|at| is_next(&tiles[at..(at / n + 1) * n], 1) || is_next(&tiles[at..], n))
}

fn search(board: &Grid<u32>, moves: u32, best: &mut u32) {
    let (n, tiles) = (board.width(), board.cells());
    *best = tiles.iter().copied().fold(*best, u32::max);
    if moves == 1 {
        *best <<= u32::from(can_merge(board, *best));
        return;
    }
    let useful = |target| tiles.iter().filter(|&&tile| tile << moves >= target).sum::<u32>();
    for direction in 0..4 {
        if useful(2 * *best) < 2 * *best {
            return;
        }
        let mut moved = Grid::filled(n, n, 0);
        for i in 0..n {
            let (row, column) = (board.row(i).iter(), tiles[i..].iter().step_by(n));
            match direction {
                0 => slide(row, moved.row_mut(i)),
                1 => slide(row.rev(), moved.row_mut(i)),
                2 => slide(column, moved.row_mut(i)),
                _ => slide(column.rev(), moved.row_mut(i)),
            }
        }
        search(&moved, moves - 1, best);
    }
}

fn main() {
    input! { n: usize, rows: [[u32; n]; n] }
    let mut best = 0;
    search(&Grid::from_rows(rows), 5, &mut best);
    println!("{best}");
}
