//! The four directions of a grid.
//!
//! ```
//! use algo_grid::Direction;
//!
//! assert_eq!(Direction::Up.clockwise(), Direction::Right);
//! assert_eq!(Direction::Up.offset(), (-1, 0));
//! ```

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
