// How many results to draw.

use algo::generate::Generator;

fn main() {
    let mut random = Generator::from_args();
    println!("{}", random.size(1..=8, 100_000));
}
