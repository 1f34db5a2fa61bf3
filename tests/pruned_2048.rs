//! The pruned search of BOJ 12094 against one that tries every sequence of moves.
//!
//! It is not in that package, where Cargo would build every solution for it.

#[cfg(target_arch = "x86_64")]
#[path = "../crates/solutions/boj/12094/avx2.rs"]
mod avx2;
#[path = "../crates/solutions/boj/12094/board.rs"]
mod board;
#[path = "../crates/solutions/boj/12094/row.rs"]
mod row;
#[path = "../crates/solutions/boj/12094/search.rs"]
mod search;

use algo::grid::Grid;
use algo::random::{Random, Rng};
use search::largest_tile;
use std::collections::HashSet;

fn slid_left(board: &Grid<u32>) -> Grid<u32> {
    Grid::from_rows(board.rows().map(|row| {
        let mut tiles = row.iter().copied().filter(|&tile| tile != 0).peekable();
        let mut next = move || tiles.next().map(|tile| tile + tiles.next_if_eq(&tile).unwrap_or(0));
        row.iter().map(move |_| next().unwrap_or(0))
    }))
}

/// Holds the search against the set of all boards, after each number of moves up to `moves`.
fn agrees_with_plain_search(start: &Grid<u32>, moves: u8) {
    let mut boards = HashSet::from([start.clone()]);
    for made in 0..=moves {
        let largest = boards.iter().flat_map(Grid::cells).max().copied().unwrap_or(0);
        assert_eq!(largest_tile(start, made), largest.into(), "{made} moves on {start:?}");
        if made < moves {
            let turn = |board: &Grid<u32>| Some(board.rotated_clockwise());
            let turns = |board| std::iter::successors(Some(board), turn).take(4);
            boards = boards.into_iter().flat_map(turns).map(|board| slid_left(&board)).collect();
        }
    }
}

fn board(random: &mut Rng, height: usize, width: usize) -> Grid<u32> {
    let (tenths, top) = (*random.pick(&[2, 5, 8, 10]), *random.pick(&[1, 2, 3, 5, 10]));
    Grid::from_fn(height, width, |_, _| {
        u32::from(random.chance(tenths, 10)) << random.range(1..=top)
    })
}

#[test]
fn ten_moves_on_small_boards() {
    let mut random = Rng::new(1);
    for round in 0..250 {
        let (height, width) = if round < 10 { (5, 5) } else { (round % 5, round / 5 % 5) };
        agrees_with_plain_search(&board(&mut random, height, width), 10);
    }
}

#[test]
fn a_few_moves_on_large_boards() {
    let mut random = Rng::new(2);
    for (height, width) in [(20, 20), (32, 32), (32, 3), (1, 32), (17, 16), (8, 8)].repeat(4) {
        agrees_with_plain_search(&board(&mut random, height, width), 4);
    }
}

#[test]
fn the_largest_tiles_do_not_overflow() {
    assert_eq!(largest_tile(&Grid::filled(32, 32, 1 << 31), u8::MAX), 1 << 41);
}

#[test]
#[should_panic(expected = "6 is not a tile")]
fn other_numbers_are_refused() {
    largest_tile(&Grid::filled(1, 1, 6), 1);
}
