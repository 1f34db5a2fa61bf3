// Bundled by pasteup from crates/solutions/leetcode/200/main.rs

// LeetCode 200, Number of Islands.
//
// Each piece of land that is still above water starts a new island. Sink all of that island, with a
// stack of its cells, and go on. O(mn).

use algo::grid::Grid;

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let mut map = Grid::from_rows(grid);
        let (height, width) = (map.height(), map.width());
        let mut islands = 0;
        for start in (0..height * width).map(|cell| (cell / width, cell % width)) {
            if map[start] == '1' {
                islands += 1;
                let mut shore = vec![start];
                while let Some(cell) = shore.pop() {
                    if map[cell] == '1' {
                        map[cell] = '0';
                        shore.extend(map.neighbours(cell));
                    }
                }
            }
        }
        islands
    }
}

#[allow(warnings)]
pub mod algo {
pub mod grid { // Rectangular grids: rotation, neighbours and the four directions.
mod direction { // The four directions of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }
}
}
mod grid { // A rectangle of cells in one flat array.
use super::Direction;
use std::ops::{Index, IndexMut};

pub type Position = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    #[track_caller]
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Self {
        let (mut height, mut width, mut cells) = (0, 0, Vec::new());
        for row in rows {
            cells.extend(row);
            if height == 0 {
                width = cells.len();
            }
            height += 1;
            assert!(cells.len() == height * width, "the rows of a grid differ in length");
        }
        Self { height, width, cells }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    #[track_caller]
    pub fn step(&self, from: Position, direction: Direction) -> Option<Position> {
        self.shifted(from, direction.offset())
    }

    #[track_caller]
    pub fn neighbours(&self, of: Position) -> std::iter::Flatten<Around<4>> {
        self.flat_index(of);
        Direction::ALL.map(|direction| self.step(of, direction)).into_iter().flatten()
    }

    #[track_caller]
    pub fn shifted(&self, from: Position, (down, right): (isize, isize)) -> Option<Position> {
        self.flat_index(from);
        let (row, column) = (from.0.wrapping_add_signed(down), from.1.wrapping_add_signed(right));
        (row < self.height && column < self.width).then_some((row, column))
    }

    #[track_caller]
    fn flat_index(&self, (row, column): Position) -> usize {
        assert!(row < self.height && column < self.width, "({row}, {column}) is outside the grid");
        row * self.width + column
    }
}

type Around<const N: usize> = std::array::IntoIter<Option<Position>, N>;

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, position: Position) -> &T {
        &self.cells[self.flat_index(position)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, position: Position) -> &mut T {
        let index = self.flat_index(position);
        &mut self.cells[index]
    }
}
}

pub use direction::Direction;
pub use grid::Grid;
}
}
