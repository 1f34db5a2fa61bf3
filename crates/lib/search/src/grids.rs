//! Shortest paths and flood fill on a grid.
//!
//! Verified by `boj/7576`.
//!
//! ```
//! use algo_grid::{Grid, Moves};
//! use algo_search::{grid_bfs, grid_dijkstra, grid_regions, grid_zero_one_bfs};
//!
//! let maze = Grid::from_rows([*b".#.", *b"..."]);
//! let paths = grid_bfs(&maze, Moves::SIDES, [(0, 0)], |_, to| maze[to] == b'.');
//! assert_eq!((paths.distance((0, 2)), paths.distance((0, 1))), (Some(4), None));
//! let walls = |_, to| Some(usize::from(maze[to] == b'#'));
//! assert_eq!(grid_zero_one_bfs(&maze, Moves::SIDES, [(0, 0)], walls).distance((0, 1)), Some(1));
//! let paths = grid_dijkstra(&maze, Moves::KING, [(0, 0)], |_, to| Some(maze[to]));
//! assert_eq!(paths.path_to((0, 2)), Some(vec![(0, 0), (0, 1), (0, 2)]));
//! assert_eq!(grid_regions(&maze, Moves::SIDES, |a, b| maze[a] == maze[b]).len(), 2);
//! ```

use algo_algebra::Integer;
use algo_graph::{Frontier, FrontierHeap, FrontierQueue, ShortestPaths};
use algo_grid::{Grid, Moves, Position};

/// Shortest paths from some sources to each cell of a grid, each found in O(1). Methods panic on a
/// position outside the grid.
#[derive(Clone, Debug)]
pub struct GridPaths<W> {
    size: Position,
    routes: ShortestPaths<W>,
}

#[track_caller]
fn number((height, width): Position, (row, column): Position) -> usize {
    assert!(row < height && column < width, "({row}, {column}) is outside the grid");
    row * width + column
}

impl<W: Integer> GridPaths<W> {
    #[track_caller]
    fn search<F: Frontier<W>, T>(
        grid: &Grid<T>,
        moves: Moves,
        sources: impl IntoIterator<Item = Position>,
        mut cost: impl FnMut(Position, Position) -> Option<W>,
    ) -> Self {
        let size = (grid.height(), grid.width());
        let mut starts = Vec::new();
        for source in sources {
            starts.push(number(size, source));
        }
        let routes = ShortestPaths::search::<F>(size.0 * size.1, starts, |from, search| {
            let from = (from / size.1, from % size.1);
            for to in moves.0.iter().filter_map(|&step| grid.shifted(from, step)) {
                if let Some(cost) = cost(from, to) {
                    search.step(number(size, to), cost);
                }
            }
            true
        });
        Self { size, routes }
    }

    /// Returns the distance to `cell`, or `None` if it cannot be reached.
    #[track_caller]
    pub fn distance(&self, cell: Position) -> Option<W> {
        self.routes.distance(number(self.size, cell))
    }

    /// Returns the cells from a source to `cell`, if it can be reached, in O(their number).
    #[track_caller]
    pub fn path_to(&self, cell: Position) -> Option<Vec<Position>> {
        let path = self.routes.path_to(number(self.size, cell))?;
        Some(path.into_iter().map(|at| (at / self.size.1, at % self.size.1)).collect())
    }
}

/// Finds the fewest moves from `sources` to each cell, where `allowed(from, to)`, in O(cells).
#[doc(alias = "maze")]
#[doc(alias = "multi-source BFS")]
#[doc(alias = "격자 BFS")]
#[doc(alias = "미로 탐색")]
#[doc(alias = "토마토")]
#[track_caller]
pub fn grid_bfs<T>(
    grid: &Grid<T>,
    moves: Moves,
    sources: impl IntoIterator<Item = Position>,
    mut allowed: impl FnMut(Position, Position) -> bool,
) -> GridPaths<usize> {
    GridPaths::search::<FrontierQueue<_>, T>(grid, moves, sources, |from, to| {
        allowed(from, to).then_some(1)
    })
}

/// Finds shortest paths on a grid where `cost(from, to)` is 0, 1 or `None`, in O(cells).
///
/// # Panics
/// If a move costs more.
#[doc(alias = "격자 0-1 BFS")]
#[doc(alias = "벽 부수기")]
#[track_caller]
pub fn grid_zero_one_bfs<T>(
    grid: &Grid<T>,
    moves: Moves,
    sources: impl IntoIterator<Item = Position>,
    mut cost: impl FnMut(Position, Position) -> Option<usize>,
) -> GridPaths<usize> {
    GridPaths::search::<FrontierQueue<_>, T>(grid, moves, sources, |from, to| {
        let cost = cost(from, to)?;
        assert!(cost <= 1, "a move costs {cost}, not 0 or 1");
        Some(cost)
    })
}

/// Finds shortest paths on a grid where `cost(from, to)` is an integer or `None`, in O(n log n).
///
/// # Panics
/// If a cost is negative, or a distance overflows.
#[doc(alias = "격자 다익스트라")]
#[track_caller]
pub fn grid_dijkstra<T, W: Integer>(
    grid: &Grid<T>,
    moves: Moves,
    sources: impl IntoIterator<Item = Position>,
    cost: impl FnMut(Position, Position) -> Option<W>,
) -> GridPaths<W> {
    GridPaths::search::<FrontierHeap<W>, T>(grid, moves, sources, cost)
}

/// Returns the cells of each connected region, in O(cells). Two cells a move apart are connected if
/// they are `joined`, which must not depend on their order.
///
/// Every cell is in one region. The regions come in reading order of their first cells.
#[doc(alias = "flood fill")]
#[doc(alias = "connected components")]
#[doc(alias = "islands")]
#[doc(alias = "플러드 필")]
#[doc(alias = "섬의 개수")]
#[doc(alias = "단지번호붙이기")]
pub fn grid_regions<T>(
    grid: &Grid<T>,
    moves: Moves,
    mut joined: impl FnMut(Position, Position) -> bool,
) -> Vec<Vec<Position>> {
    let (mut seen, mut regions) = (grid.map(|_| false), Vec::new());
    for first in grid.positions() {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let (mut region, mut done) = (vec![first], 0);
        while let Some(&from) = region.get(done) {
            let next = moves.0.iter().filter_map(|&step| grid.shifted(from, step));
            region.extend(
                next.filter(|&to| joined(from, to) && !std::mem::replace(&mut seen[to], true)),
            );
            done += 1;
        }
        regions.push(region);
    }
    regions
}

/// Gives the distance to a cell that is reached, and panics on any other.
impl<W: Integer> std::ops::Index<Position> for GridPaths<W> {
    type Output = W;

    #[track_caller]
    fn index(&self, cell: Position) -> &W {
        assert!(self.distance(cell).is_some(), "the cell is not reached: ask `distance`");
        &self.routes[number(self.size, cell)]
    }
}
