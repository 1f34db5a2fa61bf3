// Marble escape 2: the fewest tilts, ten at most, that sink the red marble but not the blue one.
//
// Search breadth first over the pairs of places. In a tilt each marble rolls as if it were alone;
// if both stop in one cell, the one that rolled further was behind, and steps back.
// O((NM)² · (N + M)).

use algo::grid::{Direction, Grid, Position};
use algo::io::input;
use algo::search::state_bfs;

/// Where a marble stops, at a wall or in the hole, and how far it rolled.
fn roll(board: &Grid<u8>, mut at: Position, direction: Direction) -> (Position, u32) {
    let mut distance = 0;
    while board[at] != b'O' {
        let Some(next) = board.step(at, direction).filter(|&next| board[next] != b'#') else {
            break;
        };
        (at, distance) = (next, distance + 1);
    }
    (at, distance)
}

/// The places of the red marble and the blue one after a tilt, unless the blue one sinks.
fn tilt(board: &Grid<u8>, marbles: [Position; 2], direction: Direction) -> Option<[Position; 2]> {
    let [(mut red, red_rolled), (mut blue, blue_rolled)] =
        marbles.map(|marble| roll(board, marble, direction));
    if board[blue] == b'O' {
        return None;
    }
    if red == blue {
        let behind = if red_rolled > blue_rolled { &mut red } else { &mut blue };
        *behind = board.step(*behind, direction.opposite())?;
    }
    Some([red, blue])
}

fn main() {
    input! { height: usize, _width: usize, rows: [Bytes; height] }
    let board = Grid::from_rows(rows);
    let start = [b'R', b'B'].map(|marble| board.position_of(&marble).expect("a marble"));
    let tilts = |&marbles: &[Position; 2]| {
        Direction::ALL.map(|direction| tilt(&board, marbles, direction)).into_iter().flatten()
    };
    let paths = state_bfs([start], tilts, |&[red, _]| board[red] == b'O');
    let fewest = paths.goal().map(|(_, tilts)| tilts).filter(|&tilts| tilts <= 10);
    println!("{}", fewest.map_or(-1, |tilts| tilts as i32));
}
