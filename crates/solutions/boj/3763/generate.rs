// Blanks the cells of a solved board one by one, as long as the solution stays unique.

use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::search::ExactCover;

fn is_unique(board: &[Option<usize>]) -> bool {
    let (mut puzzle, mut solutions) = (ExactCover::new(4 * 256, 0), 0);
    for (cell, given) in board.iter().enumerate() {
        let (row, column) = (cell / 16, cell % 16);
        for i in given.map_or(0..16, |i| i..i + 1) {
            puzzle.add_option([
                cell,
                16 * (16 + row) + i,
                16 * (32 + column) + i,
                16 * (48 + row / 4 * 4 + column / 4) + i,
            ]);
        }
    }
    puzzle.for_each_solution(|_| {
        solutions += 1;
        solutions < 2
    });
    solutions == 1
}

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let [rows, columns] = [(); 2].map(|()| -> Vec<usize> {
        random
            .permutation(4)
            .into_iter()
            .flat_map(|band| random.permutation(4).into_iter().map(move |line| 4 * band + line))
            .collect()
    });
    let letters = random.permutation(16);
    let solved = |cell: usize| {
        letters[(rows[cell / 16] * 4 + rows[cell / 16] / 4 + columns[cell % 16]) % 16]
    };
    let mut board: Vec<_> = (0..256).map(|cell| Some(solved(cell))).collect();
    for cell in random.permutation(256).into_iter().take(random.size(1..=90, 200)) {
        board[cell] = None;
        if !is_unique(&board) {
            board[cell] = Some(solved(cell));
        }
    }
    let text: Vec<u8> = board.iter().map(|cell| cell.map_or(b'-', |i| b'A' + i as u8)).collect();
    out.lines(text.chunks(16));
}
