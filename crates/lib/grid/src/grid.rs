//! A rectangle of cells in one flat array.
//!
//! Verified by `boj/12094`.
//!
//! ```
//! let mut grid = algo_grid::Grid::filled(2, 3, '.');
//! grid[(1, 2)] = '#';
//! assert_eq!(grid.transposed().position_of(&'#'), Some((2, 1)));
//! ```

use crate::{Direction, Moves};
use algo_io::{Input, Output, Readable, Writable};
use std::ops::{Index, IndexMut};

/// A cell's row and column, both from 0.
pub type Position = (usize, usize);

/// A rectangle of cells, indexed as `grid[(row, column)]` or `grid[row][column]`.
///
/// Making a grid takes time linear in its cells; the other methods take O(1) unless they say
/// otherwise. A row or a position outside the grid panics.
#[doc(alias = "board")]
#[doc(alias = "격자")]
#[doc(alias = "2차원 배열")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Returns a grid with `value` in every cell.
    #[doc(alias = "new")]
    pub fn filled(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { height, width, cells: vec![value; height * width] }
    }

    /// Returns the grid of `cell(row, column)`, which is called in reading order.
    #[inline]
    pub fn from_fn(height: usize, width: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let mut cells = Vec::with_capacity(height * width);
        for row in 0..height {
            cells.extend((0..width).map(|column| cell(row, column)));
        }
        Self { height, width, cells }
    }

    /// Returns the grid with these rows.
    ///
    /// # Panics
    /// If the rows differ in length.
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

    /// Reads `height` rows of `width` values. For rows of letters, read `[Bytes; height]` with
    /// `input!`, and pass that to [`from_rows`](Self::from_rows).
    #[track_caller]
    pub fn read(input: &mut Input, height: usize, width: usize) -> Self
    where
        T: Readable,
    {
        Self { height, width, cells: input.vec(height * width) }
    }

    /// Returns all positions in reading order. The iterator does not borrow the grid.
    pub fn positions(&self) -> Positions {
        Positions {
            height: if self.width == 0 { 0 } else { self.height },
            width: self.width,
            next: (0, 0),
        }
    }

    /// Returns the grid of `change(cell)`, in linear time.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            height: self.height,
            width: self.width,
            cells: self.cells.iter().map(change).collect(),
        }
    }

    /// Counts the rows, as a `Vec` of rows would.
    pub fn len(&self) -> usize {
        self.height
    }

    /// Returns whether there is no row.
    pub fn is_empty(&self) -> bool {
        self.height == 0
    }

    /// Returns the number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Returns the number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Returns all cells in reading order.
    #[doc(alias = "iter")]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Returns all cells in reading order, to change.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Returns one row.
    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.height, "row {row} is outside the grid");
        &self.cells[row * self.width..][..self.width]
    }

    /// Returns one row, to change.
    #[track_caller]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        assert!(row < self.height, "row {row} is outside the grid");
        &mut self.cells[row * self.width..][..self.width]
    }

    /// Returns the rows from the top.
    #[track_caller]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        (0..self.height).map(|row| self.row(row))
    }

    /// Returns the first position in reading order that holds `value`, in linear time.
    #[doc(alias = "find")]
    pub fn position_of(&self, value: &T) -> Option<Position>
    where
        T: PartialEq,
    {
        let index = self.cells.iter().position(|cell| cell == value)?;
        Some((index / self.width, index % self.width))
    }

    /// Returns the position next to `from` in `direction`, or `None` past the edge.
    #[track_caller]
    pub fn step(&self, from: Position, direction: Direction) -> Option<Position> {
        self.shifted(from, direction.offset())
    }

    /// Returns the up to four positions that share a side with `of`, clockwise from above.
    /// The iterator does not borrow the grid, so the loop may write to it.
    #[doc(alias = "neighbors")]
    #[doc(alias = "neighbors4")]
    #[track_caller]
    #[inline]
    pub fn neighbours(&self, of: Position) -> Around {
        self.around(of, Moves::SIDES)
    }

    /// As [`neighbours`](Self::neighbours), with those that share only a corner too.
    #[doc(alias = "neighbors8")]
    #[track_caller]
    #[inline]
    pub fn neighbours_with_diagonals(&self, of: Position) -> Around {
        self.around(of, Moves::KING)
    }

    #[inline]
    #[track_caller]
    fn around(&self, centre: Position, moves: Moves<'static>) -> Around {
        self.flat_index(centre);
        Around { centre, size: (self.height, self.width), offsets: moves.0.iter() }
    }

    /// Returns the position `down` rows and `right` columns from `from`, or `None` past the edge.
    #[track_caller]
    pub fn shifted(&self, from: Position, (down, right): (isize, isize)) -> Option<Position> {
        self.flat_index(from);
        shifted_within((self.height, self.width), from, (down, right))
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

/// The positions round one that are within a grid, each in O(1).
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

impl DoubleEndedIterator for Around {
    fn next_back(&mut self) -> Option<Position> {
        self.offsets
            .by_ref()
            .rev()
            .find_map(|&offset| shifted_within(self.size, self.centre, offset))
    }
}

impl<T: Clone> Grid<T> {
    /// Returns the grid with its rows as columns.
    #[doc(alias = "transpose")]
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.width, self.height, |row, column| self[(column, row)].clone())
    }

    /// Returns the grid after a quarter turn that makes its left edge the top.
    pub fn rotated_clockwise(&self) -> Self {
        let turned = |row, column| self[(self.height - 1 - column, row)].clone();
        Self::from_fn(self.width, self.height, turned)
    }

    /// Returns the grid after a quarter turn that makes its right edge the top.
    pub fn rotated_counterclockwise(&self) -> Self {
        let turned = |row, column| self[(column, self.width - 1 - row)].clone();
        Self::from_fn(self.width, self.height, turned)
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

impl<T> Index<usize> for Grid<T> {
    type Output = [T];

    #[track_caller]
    fn index(&self, row: usize) -> &[T] {
        self.row(row)
    }
}

impl<T> IndexMut<usize> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        self.row_mut(row)
    }
}

impl<T, R: IntoIterator<Item = T>> FromIterator<R> for Grid<T> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = R>>(rows: I) -> Self {
        Self::from_rows(rows)
    }
}

/// Prints a row a line as `Output` prints a slice, with no newline after the last.
impl<T: Writable> Writable for Grid<T> {
    fn write(&self, out: &mut Output) {
        for (i, row) in self.rows().enumerate() {
            out.bytes(if i == 0 { b"" } else { b"\n" });
            out.print(row);
        }
    }
}

/// The positions of a grid in reading order, each in O(1).
#[derive(Clone, Debug)]
pub struct Positions {
    height: usize,
    width: usize,
    next: Position,
}

impl Iterator for Positions {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        let (row, column) = Some(self.next).filter(|next| next.0 < self.height)?;
        self.next = if column + 1 < self.width { (row, column + 1) } else { (row + 1, 0) };
        Some((row, column))
    }

    #[inline]
    fn fold<B, F: FnMut(B, Position) -> B>(self, mut folded: B, mut add: F) -> B {
        let (top, mut left) = self.next;
        for row in top..self.height {
            for column in std::mem::take(&mut left)..self.width {
                folded = add(folded, (row, column));
            }
        }
        folded
    }
}

impl<T> From<Vec<Vec<T>>> for Grid<T> {
    #[track_caller]
    fn from(rows: Vec<Vec<T>>) -> Self {
        Self::from_rows(rows)
    }
}

impl<T, const HEIGHT: usize, const WIDTH: usize> From<[[T; WIDTH]; HEIGHT]> for Grid<T> {
    fn from(rows: [[T; WIDTH]; HEIGHT]) -> Self {
        Self::from_rows(rows)
    }
}

/// Gives the rows, as a `Vec` of rows would.
impl<T> IntoIterator for Grid<T> {
    type Item = Vec<T>;
    type IntoIter = std::vec::IntoIter<Vec<T>>;

    fn into_iter(self) -> Self::IntoIter {
        let mut cells = self.cells.into_iter();
        let rows = (0..self.height).map(|_| cells.by_ref().take(self.width).collect());
        Vec::from_iter(rows).into_iter()
    }
}

/// Gives the rows, after O(height) to list them.
impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = &'a [T];
    type IntoIter = std::vec::IntoIter<&'a [T]>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from_iter(self.rows()).into_iter()
    }
}
