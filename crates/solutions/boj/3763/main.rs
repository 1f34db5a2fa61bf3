// Sudoku: a letter in a cell covers four things: that cell, and that letter in its row, its column
// and its box. Each must be covered exactly once. Dancing links always branch on the thing with the
// fewest options left. Exponential at worst.

use algo::io::input;
use algo::search::ExactCover;

fn main() {
    input! { mut board: [Bytes; 16] }
    let (mut puzzle, mut options) = (ExactCover::new(4 * 256, 0), Vec::new());
    for (row, column) in (0..256).map(|cell| (cell / 16, cell % 16)) {
        for (i, letter) in (b'A'..=b'P')
            .enumerate()
            .filter(|(_, letter)| [b'-', *letter].contains(&board[row][column]))
        {
            let square = row / 4 * 4 + column / 4;
            puzzle.add_option([
                16 * row + column,
                16 * (16 + row) + i,
                16 * (32 + column) + i,
                16 * (48 + square) + i,
            ]);
            options.push((row, column, letter));
        }
    }
    for (row, column, letter) in puzzle.solve().unwrap().into_iter().map(|option| options[option]) {
        board[row][column] = letter;
    }
    println!("{}", String::from_utf8_lossy(&board.join(&b'\n')));
}
