// Bundled by pasteup from crates/solutions/leetcode/37/main.rs

// LeetCode 37, Sudoku Solver.
//
// Backtrack, always at the empty cell with the fewest digits left. Each row, column and box keeps
// its used digits as a bit set, so a cell's options take three ORs. Exponential at worst, but most
// cells are forced.

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let (mut used, mut empty) = ([0; 27], Vec::new());
        for (row, column) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            match board[row][column].to_digit(10) {
                Some(digit) => toggle(&mut used, (row, column), digit),
                None => empty.push((row, column)),
            }
        }
        fill(board, &mut used, &mut empty);
    }
}

type Cell = (usize, usize);

// The cell's row, column and box, as indices of `used`.
fn units((row, column): Cell) -> [usize; 3] {
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

fn toggle(used: &mut [u16; 27], cell: Cell, digit: u32) {
    for unit in units(cell) {
        used[unit] ^= 1 << digit;
    }
}

fn fill(board: &mut [Vec<char>], used: &mut [u16; 27], empty: &mut [Cell]) -> bool {
    let taken = |cell: Cell| units(cell).iter().fold(0, |digits, &unit| digits | used[unit]);
    let Some(tightest) = (0..empty.len()).max_by_key(|&index| taken(empty[index]).count_ones())
    else {
        return true;
    };
    empty.swap(0, tightest);
    let (cell, taken) = (empty[0], taken(empty[0]));
    for digit in (1..=9).filter(|digit| taken & (1 << digit) == 0) {
        board[cell.0][cell.1] = char::from(b'0' + digit as u8);
        toggle(used, cell, digit);
        if fill(board, used, &mut empty[1..]) {
            return true;
        }
        toggle(used, cell, digit);
    }
    false
}
