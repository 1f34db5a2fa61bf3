// One puzzle with one solution, in disguise: its digits are renamed, and its rows and columns
// shuffled in the ways that keep the boxes. No clue of it can be spared.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let (rows, columns) = (lines(&mut random), lines(&mut random));
    let names = random.permutation(9);
    let cell = |row: usize, column: usize| match PUZZLE[row].as_bytes()[column] {
        b'.' => ".".to_owned(),
        digit => (names[usize::from(digit - b'1')] + 1).to_string(),
    };
    let board: Vec<Vec<String>> =
        rows.iter().map(|&row| columns.iter().map(|&column| cell(row, column)).collect()).collect();
    println!("{board:?}");
}

const PUZZLE: [&str; 9] = [
    "365..7.4.",
    "..4..2.9.",
    "......8..",
    ".7.....82",
    ".46...7..",
    "2..6...15",
    "...2.....",
    ".3..1....",
    "..83.4...",
];

fn lines(random: &mut Generator) -> Vec<usize> {
    let bands = random.permutation(3);
    bands
        .iter()
        .flat_map(|band| random.permutation(3).into_iter().map(move |line| 3 * band + line))
        .collect()
}
