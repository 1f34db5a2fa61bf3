// 2048 (Easy): the largest tile after at most five moves.
//
// Search the 4^5 move sequences depth first. Turning or mirroring the board changes no answer, so a
// move reads the lines in its direction and writes them as rows. A tile at most doubles in a move,
// so with k moves left only tiles of at least target / 2^k can be part of the next target, twice
// the best so far, and the least of those only if they merge at once. A move is made only if they
// add up to the target. For the last move that test is the answer. O(4^5 · N²) at worst.

use algo::grid::Grid;
use algo::io::input;

/// At most 1,024 at the start, and so 32,768 at the end. An empty cell is 0.
type Tile = u16;

/// Slides the tiles of `line` to the start of an empty `row`. Equal neighbours merge, those nearest
/// the wall first, and once.
fn slide<'a>(line: impl Iterator<Item = &'a Tile>, row: &mut [Tile]) {
    // The last tile is held until the next one shows whether it merges. A branch on that could not
    // be predicted.
    let (mut placed, mut held) = (0, 0);
    for &tile in line.filter(|&&tile| tile != 0) {
        placed -= usize::from(tile == held);
        held = if tile == held { 0 } else { tile };
        row[placed] = tile + (tile - held);
        placed += 1;
    }
}

/// Counts the pairs of `tile` with nothing between them, in the rows and in the columns.
fn pairs(board: &Grid<Tile>, tile: Tile) -> [u32; 2] {
    let (n, tiles) = (board.width(), board.cells());
    let is_next = |line: &[Tile], step| {
        line.iter().step_by(step).skip(1).find(|&&other| other != 0) == Some(&tile)
    };
    // With no early exit, this goes in vectors.
    let has_tile = |row: &[Tile]| row.iter().fold(false, |has, &other| has | (other == tile));
    let mut pairs = [0, 0];
    for (i, row) in board.rows().enumerate().filter(|(_, row)| has_tile(row)) {
        for j in (0..n).filter(|&j| row[j] == tile) {
            pairs[0] += u32::from(is_next(&row[j..], 1));
            pairs[1] += u32::from(is_next(&tiles[i * n + j..], n));
        }
    }
    pairs
}

fn search(board: &Grid<Tile>, moves: u32, best: &mut Tile) {
    let (n, tiles) = (board.width(), board.cells());
    *best = tiles.iter().copied().fold(*best, Tile::max);
    if moves == 1 {
        *best <<= u32::from(pairs(board, *best) != [0, 0]);
        return;
    }
    let (target, least) = (2 * u32::from(*best), (*best >> (moves - 1)).max(1));
    let larger: u32 = tiles.iter().map(|&tile| if tile > least { tile.into() } else { 0 }).sum();
    let pairs = if larger < target { pairs(board, least) } else { [0, 0] };
    for direction in 0..4 {
        if larger + pairs[direction / 2] * 2 * u32::from(least) < target {
            continue;
        }
        let mut moved = Grid::filled(n, n, 0);
        for i in 0..n {
            let (row, column) = (board.row(i).iter(), (0..n).map(|j| &tiles[j * n + i]));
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
    input! { n: usize, rows: [[Tile; n]; n] }
    let mut best = 0;
    search(&Grid::from_rows(rows), 5, &mut best);
    println!("{best}");
}
