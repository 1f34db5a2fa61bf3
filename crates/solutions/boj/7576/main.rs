// Tomatoes: a breadth-first search from all ripe tomatoes at once gives the day on which each
// ripens. O(MN).

use algo::grid::{Grid, Moves};
use algo::io::{Input, Output};
use algo::search::grid_bfs;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (width, height) = input.read();
    let cells = Grid::<i8>::read(&mut input, height, width);
    let ripe = cells.positions().filter(|&at| cells[at] == 1);
    let days = grid_bfs(&cells, Moves::SIDES, ripe, |_, to| cells[to] == 0);
    let mut tomatoes = cells.positions().filter(|&at| cells[at] != -1);
    out.line_or(tomatoes.try_fold(0, |latest, at| Some(days.distance(at)?.max(latest))), -1);
}
