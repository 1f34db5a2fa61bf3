//! Proper colourings of a grid.
//!
//! The grid is coloured column by column. How many ways there are to go on from a column does not
//! change when its colours are renamed or it is turned upside down, so all such columns are one
//! state: five rows in three colours have 6 states rather than 48.

use algo_matrix::{Entry, Matrix};

const MAX_PATTERNS: usize = 512;
/// Three colours make `MAX_PATTERNS` with this many rows, and more colours make more.
const MAX_ROWS: usize = 11;

/// A column whose colours are numbered in the order in which they first appear. It has four bits a
/// cell, the first cell highest, so that patterns compare as their cells do.
type Pattern = u64;

/// Returns the number of ways to colour an m×n grid so that cells that share a side differ.
///
/// The shorter side's colourings, up to renaming the colours, may number 512 at most: that allows
/// a side of 11 with three colours, 8 with four, 7 with any number, and any side with two. With s
/// of them it takes O(s³ log n), after listing the columns that may stand beside each.
///
/// # Panics
/// If they number more.
///
/// ```
/// use algo_puzzles::grid_colourings;
///
/// assert_eq!(grid_colourings::<u64>(5, 5, 3), 580_986);
/// ```
#[track_caller]
pub fn grid_colourings<T: Entry>(m: u64, n: u64, colours: usize) -> T {
    let (rows, columns) = (m.min(n), m.max(n));
    match (rows, colours) {
        (0, _) => return T::one(),
        (_, 0 | 1) => return T::from_count(if columns == 1 { colours } else { 0 }),
        (_, 2) => return T::from_count(2),
        _ => assert!(rows <= MAX_ROWS as u64, "too many states for {rows} rows"),
    }
    let rows = rows as usize;
    let (mut patterns, mut colourings) = (Vec::new(), Vec::new());
    Column::beside(None, rows, colours).paint(0, T::one(), &mut |pattern, ways| {
        assert!(patterns.len() < MAX_PATTERNS, "too many states for {rows} rows");
        patterns.push(pattern);
        colourings.push(ways);
    });

    // The patterns come sorted. Of two mirror images, the lesser stands for their state.
    let index = |pattern| patterns.partition_point(|&other| other < pattern);
    let (mut state_of, mut leaders, mut first_column) = (Vec::new(), Vec::new(), Vec::new());
    for (i, &pattern) in patterns.iter().enumerate() {
        let twin = index(mirrored(pattern, rows));
        if twin < i {
            state_of.push(state_of[twin]);
            first_column[state_of[twin]] += colourings[i];
        } else {
            state_of.push(leaders.len());
            leaders.push(pattern);
            first_column.push(colourings[i]);
        }
    }

    let mut steps = Matrix::zero(leaders.len(), leaders.len());
    for (from, &leader) in leaders.iter().enumerate() {
        let ways_to = steps.row_mut(from);
        Column::beside(Some(leader), rows, colours).paint(0, T::one(), &mut |pattern, ways| {
            ways_to[state_of[index(pattern)]] += ways;
        });
    }
    let last_column = steps.times_power(Matrix::from_rows([first_column]), columns - 1);
    last_column.cells().iter().copied().fold(T::zero(), T::add)
}

fn cell(pattern: Pattern, rows_below: usize) -> usize {
    (pattern >> (4 * rows_below)) as usize & 15
}

fn mirrored(pattern: Pattern, rows: usize) -> Pattern {
    let mut names = Names::default();
    (0..rows).fold(0, |mirror, rows_below| mirror << 4 | names.of(cell(pattern, rows_below)))
}

/// Numbers colours in the order in which it is asked about them.
#[derive(Clone, Copy, Default)]
struct Names {
    /// Four bits a colour: its number plus one, or 0 while it has none.
    table: u64,
    given: u64,
}

impl Names {
    fn of(&mut self, colour: usize) -> u64 {
        if cell(self.table, colour) == 0 {
            self.given += 1;
            self.table |= self.given << (4 * colour);
        }
        cell(self.table, colour) as u64 - 1
    }
}

/// A column that is being painted from the top.
#[derive(Clone, Copy)]
struct Column {
    left: Option<Pattern>,
    rows_left: usize,
    colours: usize,
    /// The colours below this are in use, here or on the left. All the others are alike.
    used: usize,
    above: Option<usize>,
    names: Names,
}

impl Column {
    fn beside(left: Option<Pattern>, rows: usize, colours: usize) -> Self {
        let used = left.and_then(|left| (0..rows).map(|i| cell(left, i) + 1).max()).unwrap_or(0);
        Self { left, rows_left: rows, colours, used, above: None, names: Names::default() }
    }

    /// Calls `found` with each way to finish the column, and the number of colourings it stands for.
    fn paint<T: Entry>(&self, pattern: Pattern, ways: T, found: &mut impl FnMut(Pattern, T)) {
        let Some(rows_left) = self.rows_left.checked_sub(1) else { return found(pattern, ways) };
        let beside = self.left.map(|left| cell(left, rows_left));
        for colour in 0..self.colours.min(self.used + 1) {
            if Some(colour) != self.above && Some(colour) != beside {
                let (mut next, mut ways) = (Self { rows_left, above: Some(colour), ..*self }, ways);
                if colour == self.used {
                    ways *= T::from_count(self.colours - self.used);
                    next.used += 1;
                }
                let pattern = pattern << 4 | next.names.of(colour);
                next.paint(pattern, ways, found);
            }
        }
    }
}
