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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves<'a>(pub &'a [(isize, isize)]);

impl Moves<'_> {
    pub const SIDES: Self = Self(&[(-1, 0), (0, 1), (1, 0), (0, -1)]);
}
}
mod grid { // A rectangle of cells in one flat array.
use super::Moves;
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
    #[inline]
    pub fn neighbours(&self, of: Position) -> Around {
        self.around(of, Moves::SIDES)
    }

    #[inline]
    #[track_caller]
    fn around(&self, centre: Position, moves: Moves<'static>) -> Around {
        self.flat_index(centre);
        Around { centre, size: (self.height, self.width), offsets: moves.0.iter() }
    }

    #[inline]
    #[track_caller]
    fn flat_index(&self, (row, column): Position) -> usize {
        assert!(row < self.height && column < self.width, "({row}, {column}) is outside the grid");
        row * self.width + column
    }
}

#[inline]
fn shifted_within(size: Position, from: Position, offset: (isize, isize)) -> Option<Position> {
    let (row, column) =
        (from.0.wrapping_add_signed(offset.0), from.1.wrapping_add_signed(offset.1));
    (row < size.0 && column < size.1).then_some((row, column))
}

#[derive(Clone, Debug)]
pub struct Around {
    centre: Position,
    size: Position,
    offsets: std::slice::Iter<'static, (isize, isize)>,
}

impl Iterator for Around {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        self.offsets.find_map(|&offset| shifted_within(self.size, self.centre, offset))
    }

    #[inline]
    fn fold<B, F: FnMut(B, Position) -> B>(self, start: B, add: F) -> B {
        self.offsets
            .filter_map(|&offset| shifted_within(self.size, self.centre, offset))
            .fold(start, add)
    }
}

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

pub use direction::Moves;
pub use grid::Grid;
}
}
