use algo::generate::{Generator, Random};
use algo::grid::Grid;

fn main() {
    let mut random = Generator::from_args();
    let (height, width) = (random.size(3..=7, 10), random.size(5..=7, 10));
    let mut board = Grid::filled(height, width, '#');
    let mut inside: Vec<_> =
        (1..height - 1).flat_map(|r| (1..width - 1).map(move |c| (r, c))).collect();
    random.shuffle(&mut inside);
    for (i, &cell) in inside.iter().enumerate() {
        board[cell] = if i < 3 { ['R', 'B', 'O'][i] } else { *random.pick(&['.', '.', '.', '#']) };
    }
    println!("{height} {width}");
    for row in board.rows() {
        println!("{}", String::from_iter(row));
    }
}
