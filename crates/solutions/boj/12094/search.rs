//! Depth-first search over the moves, cut only where the target cannot be made any more.
//!
//! A tile at most doubles in a move. So with k moves left, only tiles of at least target / 2^k can
//! be part of the target, and they must add up to it. What they have over it is the slack. A move
//! uses up slack by each tile of the least useful size that it leaves unmerged.

use crate::board::Board;
use crate::row::{Cells, MAX_SIDE, Row};
use algo::grid::Grid;

/// Returns the largest tile that at most `moves` moves can make, or 0 on an empty board. A cell
/// is 0 or a tile. A tile merges once in a move, and those nearest the wall merge first.
///
/// It makes O(4^moves) moves at worst; the bounds mostly save the last two levels.
///
/// # Panics
/// If a side is over 32, or a tile is not a power of two from 2 up.
pub fn largest_tile(board: &Grid<u32>, moves: u8) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(row) = crate::avx2::Avx2::detect() {
        return largest_with(row, board, moves);
    }
    largest_with::<Cells>([0; MAX_SIDE], board, moves)
}

fn largest_with<R: Row>(empty: R, tiles: &Grid<u32>, moves: u8) -> u64 {
    let (height, width) = (tiles.height(), tiles.width());
    assert!(height.max(width) <= MAX_SIDE, "a side of the board is over {MAX_SIDE}");
    let mut board = Board { rows: [empty; MAX_SIDE], height, width };
    for (row, tiles) in board.rows.iter_mut().zip(tiles.rows()) {
        let mut cells = [0; MAX_SIDE];
        for (cell, &tile) in cells.iter_mut().zip(tiles) {
            assert!(tile == 0 || (tile > 1 && tile.is_power_of_two()), "{tile} is not a tile");
            *cell = tile.checked_ilog2().unwrap_or(0) as u8;
        }
        *row = empty.with(cells);
    }
    let tiles = || tiles.cells().iter().map(|&tile| u64::from(tile));
    let mut spare = vec![board.clone(); 2 * usize::from(moves)];
    let mut best = tiles().max().unwrap_or(0);
    while best > 0 {
        let least_useful = (2 * best).checked_shr(moves.into()).unwrap_or(0);
        let useful: u64 = tiles().filter(|&tile| tile >= least_useful).sum();
        let Some(slack) = useful.checked_sub(2 * best) else { break };
        let goal = Goal { target: best.ilog2() as u8 + 1, moves, slack };
        if !goal.is_reachable(&board, true, &mut spare) {
            break;
        }
        best *= 2;
    }
    best
}

#[derive(Clone, Copy)]
struct Goal {
    /// The exponent of the tile to make.
    target: u8,
    moves: u8,
    slack: u64,
}

impl Goal {
    /// Moves along the columns are tried only if `same_axis`. Each move takes two `spare` boards.
    fn is_reachable<R: Row>(
        self,
        board: &Board<R>,
        same_axis: bool,
        spare: &mut [Board<R>],
    ) -> bool {
        let [turned, next, spare @ ..] = spare else { return false };
        board.rows[0].run(
            #[inline(always)]
            || {
                board.transpose_into(turned);
                self.is_reachable_by_columns(turned, next, spare)
                    || (same_axis && self.is_reachable_by_columns(board, next, spare))
            },
        )
    }

    #[inline(always)]
    fn is_reachable_by_columns<R: Row>(
        self,
        board: &Board<R>,
        next: &mut Board<R>,
        spare: &mut [Board<R>],
    ) -> bool {
        // Up and down merge as many tiles, so one bound does for both.
        let lost = match self.target.saturating_sub(self.moves) {
            0 => 0,
            least_useful => u64::from(board.unmerged(least_useful)) << least_useful,
        };
        let Some(slack) = self.slack.checked_sub(lost) else { return false };
        let rest = Self { moves: self.moves - 1, slack, ..self };
        for upwards in [true, false] {
            let outcome = board.merge_into(next, upwards, self.target);
            if outcome.made_target {
                return true;
            }
            if outcome.merged || !upwards || board.has_gaps() {
                next.pack();
                // If nothing merged, a second move on this axis gives what it would have as the first.
                if rest.is_reachable(next, outcome.merged, spare) {
                    return true;
                }
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use algo::random::{Random, Rng};

    #[test]
    fn plain_rows_agree_with_the_chosen_ones() {
        let mut random = Rng::new(1);
        for _ in 0..100 {
            let (height, width) = (random.range(1..=MAX_SIDE), random.range(1..=MAX_SIDE));
            let board = Grid::from_fn(height, width, |_, _| (1 << random.range(0..8)) & !1);
            assert_eq!(largest_with([0; MAX_SIDE], &board, 3), largest_tile(&board, 3));
        }
    }
}
