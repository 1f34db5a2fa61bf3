//! Rectangular grids: rotation, neighbours and the four directions.
//!
//! ```
//! use algo_grid::{Direction, Grid};
//!
//! let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]);
//! assert_eq!(grid.rotated_clockwise().row(0), [4, 1]);
//! assert_eq!(grid.step((0, 0), Direction::Up), None);
//! assert_eq!(grid.neighbours((0, 0)).map(|cell| grid[cell]).sum::<i32>(), 2 + 4);
//! ```

#![warn(missing_docs)]

mod direction;
mod grid;

pub use direction::{Direction, Moves};
pub use grid::{Grid, Position, Positions};
