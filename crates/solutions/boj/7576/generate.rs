// `snake` is one winding corridor.

use algo::generate::{Generator, Random};
use algo::grid::Grid;
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (width, height) = (random.size(2..=5, 1000), random.size(2..=5, 1000));
    out.line((width, height));
    out.line(Grid::from_fn(height, width, |row, column| match random.shape() {
        Some(_) if (row, column) == (0, 0) => 1,
        Some("snake") => -i32::from(row % 2 == 1 && column != [width - 1, 0][row / 2 % 2]),
        Some(_) => i32::from(random.chance(1, 200_000)),
        None => *random.pick(&[0, 0, 0, 0, 1, -1]),
    }));
}
