// BOJ 12094, the plain way: try all 4^10 move sequences with no pruning, and allocate a new board
// for each move.

use std::io::Read;

type Board = Vec<Vec<u32>>;

fn slide(board: &Board, direction: usize) -> Board {
    let n = board.len();
    // The cell of `line` that is `depth` away from the wall.
    let cell = |line: usize, depth: usize| match direction {
        0 => (line, depth),
        1 => (line, n - 1 - depth),
        2 => (depth, line),
        _ => (n - 1 - depth, line),
    };
    let mut next = vec![vec![0; n]; n];
    for line in 0..n {
        let (mut placed, mut mergeable) = (0, 0);
        for depth in 0..n {
            let (row, column) = cell(line, depth);
            let tile = board[row][column];
            if tile == 0 {
                continue;
            }
            if tile == mergeable {
                let (row, column) = cell(line, placed - 1);
                next[row][column] *= 2;
                mergeable = 0;
            } else {
                let (row, column) = cell(line, placed);
                next[row][column] = tile;
                mergeable = tile;
                placed += 1;
            }
        }
    }
    next
}

fn largest(board: &Board, moves: u32) -> u32 {
    if moves == 0 {
        return board.iter().flatten().copied().max().unwrap();
    }
    (0..4).map(|direction| largest(&slide(board, direction), moves - 1)).max().unwrap()
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let board: Board = numbers[1..].chunks(numbers[0] as usize).map(<[u32]>::to_vec).collect();
    println!("{}", largest(&board, 10));
}
