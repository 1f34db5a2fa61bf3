//! The four directions of a grid.
//!
//! Verified by `boj/13460`.
//!
//! ```
//! use algo_grid::Direction;
//!
//! assert_eq!(Direction::Up.clockwise(), Direction::Right);
//! assert_eq!(Direction::Up.offset(), (-1, 0));
//! assert_eq!(algo_grid::Moves::SIDES.0, Direction::ALL.map(Direction::offset));
//! ```

/// A set of steps on a grid, each as what it adds to the row and to the column, in O(1).
#[doc(alias = "dx dy")]
#[doc(alias = "knight moves")]
#[doc(alias = "방향 배열")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves<'a>(pub &'a [(isize, isize)]);

impl Moves<'_> {
    /// To the four cells that share a side.
    pub const SIDES: Self = Self(&[(-1, 0), (0, 1), (1, 0), (0, -1)]);
    /// To the eight cells that share a side or a corner.
    pub const KING: Self =
        Self(&[(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]);
    /// As a knight moves in chess.
    pub const KNIGHT: Self =
        Self(&[(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]);
}

/// A way to leave a cell by one of its sides. Every method takes O(1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from `Up`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Returns what one step adds to the row and to the column.
    pub fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    /// Returns the direction after a right turn.
    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Returns the direction after turning round.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Returns the direction after a left turn.
    pub fn counterclockwise(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }
}
