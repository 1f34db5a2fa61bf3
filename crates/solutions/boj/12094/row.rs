//! Operations on all the cells of a row at once, and their plain version.

pub(crate) const MAX_SIDE: usize = 32;

/// The exponents of a row's tiles, with 0 for an empty cell.
pub(crate) type Cells = [u8; MAX_SIDE];

/// A row as the processor holds it. A mask has 255 in the cells that it picks, and 0 in the others.
pub(crate) trait Row: Copy {
    /// Another row of this kind.
    fn with(self, cells: Cells) -> Self;

    /// The mask of the cells in which the two agree.
    fn equals(self, other: Self) -> Self;

    /// With `self` as a mask: `picked` in its cells, and `other` elsewhere.
    fn choose(self, picked: Self, other: Self) -> Self;

    /// With `self` as a mask: `other` outside its cells, and 0 in them.
    fn clear(self, other: Self) -> Self;

    /// With `self` as a mask: `other` with 1 more in its cells.
    fn increment(self, other: Self) -> Self;

    /// With `self` as a mask: a bit for each cell.
    fn bits(self) -> u32;

    /// Exchanges rows and columns.
    fn transpose(from: &[Self; MAX_SIDE], to: &mut [Self; MAX_SIDE]);

    /// Calls `work`, compiled for the instructions that these rows need.
    fn run(self, work: impl FnOnce() -> bool) -> bool;
}

impl Row for Cells {
    fn with(self, cells: Cells) -> Self {
        cells
    }

    fn equals(self, other: Self) -> Self {
        std::array::from_fn(|i| if self[i] == other[i] { 255 } else { 0 })
    }

    fn choose(self, picked: Self, other: Self) -> Self {
        std::array::from_fn(|i| (self[i] & picked[i]) | (!self[i] & other[i]))
    }

    fn clear(self, other: Self) -> Self {
        std::array::from_fn(|i| !self[i] & other[i])
    }

    fn increment(self, other: Self) -> Self {
        std::array::from_fn(|i| other[i].wrapping_sub(self[i]))
    }

    fn bits(self) -> u32 {
        self.iter().rev().fold(0, |bits, &cell| bits << 1 | u32::from(cell & 1))
    }

    fn transpose(from: &[Self; MAX_SIDE], to: &mut [Self; MAX_SIDE]) {
        *to = std::array::from_fn(|column| std::array::from_fn(|row| from[row][column]));
    }

    fn run(self, work: impl FnOnce() -> bool) -> bool {
        work()
    }
}
