// Half land, or with the shape `land` one island that fills the map.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let (height, width) = (random.size(1..=5, 300), random.size(1..=5, 300));
    let kinds: &[&str] = if random.shape() == Some("land") { &["1"] } else { &["0", "1"] };
    let grid: Vec<Vec<&str>> =
        (0..height).map(|_| (0..width).map(|_| *random.pick(kinds)).collect()).collect();
    println!("{grid:?}");
}
