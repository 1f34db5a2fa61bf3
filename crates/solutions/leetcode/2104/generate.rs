// Small inputs have many ties.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let n = random.size(1..=8, 1000);
    let reach = random.size(1..=4, 1_000_000_000) as i32;
    println!("{:?}", random.vec(n, -reach..=reach));
}
