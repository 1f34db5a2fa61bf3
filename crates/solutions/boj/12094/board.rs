//! A board on which all columns move at once.
//!
//! A mirrored or transposed board has the same future, and so has one with empty rows taken off
//! its edge. So every move is made upwards, on a board that was turned to suit and is never turned
//! back.

use crate::row::{MAX_SIDE, Row};

#[derive(Clone)]
pub(crate) struct Board<R> {
    /// Empty outside `height` by `width`.
    pub rows: [R; MAX_SIDE],
    pub height: usize,
    pub width: usize,
}

/// What a move did.
pub(crate) struct Outcome {
    pub merged: bool,
    pub made_target: bool,
}

impl<R: Row> Board<R> {
    #[inline(always)]
    fn full_of(&self, exponent: u8) -> R {
        self.rows[0].with([exponent; MAX_SIDE])
    }

    /// How many tiles with this exponent a move up or down leaves unmerged.
    #[inline(always)]
    pub fn unmerged(&self, exponent: u8) -> u32 {
        let (empty, wanted) = (self.full_of(0), self.full_of(exponent));
        // The columns in which such a tile waits for a partner.
        let (mut waiting, mut count) = (0, 0);
        for row in &self.rows[..self.height] {
            let here = row.equals(wanted).bits();
            count = count + here.count_ones() - 2 * (here & waiting).count_ones();
            waiting = (waiting & row.equals(empty).bits()) | (here & !waiting);
        }
        count
    }

    /// Whether a tile has a gap above it.
    #[inline(always)]
    pub fn has_gaps(&self) -> bool {
        let (mut gaps, mut loose) = (0, 0);
        for row in &self.rows[..self.height] {
            let empty = row.equals(self.full_of(0)).bits();
            loose |= gaps & !empty;
            gaps = empty;
        }
        loose != 0
    }

    #[inline(always)]
    pub fn transpose_into(&self, turned: &mut Self) {
        R::transpose(&self.rows, &mut turned.rows);
        (turned.height, turned.width) = (self.width, self.height);
    }

    /// The first half of a move, up or else down: merges tiles, but leaves gaps between them.
    #[inline(always)]
    pub fn merge_into(&self, next: &mut Self, upwards: bool, target: u8) -> Outcome {
        let (empty, target) = (self.full_of(0), self.full_of(target));
        (next.rows, next.height, next.width) = ([empty; MAX_SIDE], self.height, self.width);
        // Each column's last tile is held back until the next one shows whether it merges.
        let (mut held, mut merged, mut made) = (empty, 0, 0);
        for i in 0..self.height {
            let row = self.rows[if upwards { i } else { self.height - 1 - i }];
            let gaps = row.equals(empty);
            let merges = gaps.clear(row.equals(held));
            let released = merges.increment(gaps.clear(held));
            held = gaps.choose(held, merges.clear(row));
            next.rows[i.saturating_sub(1)] = released;
            merged |= merges.bits();
            made |= released.equals(target).bits();
        }
        next.rows[self.height - 1] = held;
        Outcome { merged: merged != 0, made_target: made != 0 }
    }

    /// The second half of a move: closes the gaps in each column.
    #[inline(always)]
    pub fn pack(&mut self) {
        let empty = self.full_of(0);
        // From the bottom up; the rows below `i` are packed already.
        for i in (0..self.height).rev() {
            let (gaps, mut below) = (self.rows[i].equals(empty), empty);
            for row in self.rows[i..self.height].iter_mut().rev() {
                (*row, below) = (gaps.choose(below, *row), *row);
            }
        }
        while self.rows[self.height - 1].equals(empty).bits() == u32::MAX {
            self.height -= 1;
        }
    }
}
