//! Grids against nested vectors and plain coordinates.

use algo_grid::{Direction, Grid};
use algo_random::{Random, Rng};

#[test]
fn turns_move_every_cell_to_its_place() {
    let mut random = Rng::new(1);
    for (height, width) in [(0, 0), (3, 0), (1, 1), (1, 5), (4, 1), (3, 4), (6, 6)] {
        let rows: Vec<Vec<u32>> = (0..height).map(|_| random.vec(width, 0..50)).collect();
        let grid = Grid::from_rows(rows.clone());
        assert_eq!((grid.height(), grid.width()), (height, width));
        assert!(grid.rows().eq(rows.iter().map(Vec::as_slice)));
        assert_eq!(grid.cells(), rows.concat());
        for (r, row) in rows.iter().enumerate() {
            for (c, &value) in row.iter().enumerate() {
                assert_eq!(grid.transposed()[(c, r)], value);
                assert_eq!(grid.rotated_clockwise()[(c, height - 1 - r)], value);
                assert_eq!(grid.rotated_counterclockwise()[(width - 1 - c, r)], value);
                let first = grid.position_of(&value).unwrap();
                assert!(first <= (r, c) && grid[first] == value);
            }
        }
        assert_eq!(grid.position_of(&50), None);
        assert_eq!(grid.rotated_clockwise().rotated_counterclockwise(), grid);
    }
}

#[test]
fn neighbours_are_the_cells_at_distance_one() {
    for (height, width) in [(1, 1), (1, 4), (4, 1), (3, 5)] {
        let grid = Grid::from_fn(height, width, |row, column| (row, column));
        for (passed, &(r, c)) in grid.cells().iter().enumerate() {
            let mut rest = Vec::new();
            grid.positions().skip(passed).for_each(|position| rest.push(position));
            assert_eq!(rest, grid.cells()[passed..]);
            let at_one = |distance: fn(usize, usize) -> usize| {
                let cells = grid.cells().iter().copied();
                cells.filter(move |cell| distance(cell.0.abs_diff(r), cell.1.abs_diff(c)) == 1)
            };
            let mut sides: Vec<_> = grid.neighbours((r, c)).collect();
            let mut all: Vec<_> = grid.neighbours_with_diagonals((r, c)).collect();
            sides.sort();
            all.sort();
            assert!(at_one(|a, b| a + b).eq(sides));
            assert!(at_one(usize::max).eq(all));
        }
    }
}

#[test]
fn directions_turn_as_their_offsets_do() {
    assert_eq!(Grid::filled(3, 3, 0).step((1, 1), Direction::Right), Some((1, 2)));
    for direction in Direction::ALL {
        let (down, right) = direction.offset();
        assert_eq!(direction.clockwise().offset(), (right, -down));
        assert_eq!(direction.opposite().offset(), (-down, -right));
        assert_eq!(direction.counterclockwise().offset(), (-right, down));
    }
}

#[test]
fn writes_reach_one_cell_each() {
    let mut grid = Grid::filled(2, 2, 0);
    grid[(0, 1)] = 1;
    grid.row_mut(1)[0] = 2;
    grid.cells_mut()[3] = 3;
    assert_eq!(grid, Grid::from_rows([[0, 1], [2, 3]]));
}

#[test]
#[should_panic(expected = "(0, 2) is outside the grid")]
fn a_column_past_the_edge_does_not_wrap_to_the_next_row() {
    let _ = Grid::filled(2, 2, 0)[(0, 2)];
}

#[test]
#[should_panic(expected = "differ in length")]
fn ragged_rows_are_refused() {
    Grid::from_rows([vec![1, 2], vec![3]]);
}
