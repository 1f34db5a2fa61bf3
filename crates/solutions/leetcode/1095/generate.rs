// The array, then one of the values on its way down.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let half = random.size(1..=4, 4999);
    let [mut up, mut down] = [(); 2].map(|()| random.distinct(half, 0..3 * half));
    up.sort();
    down.sort_by(|a, b| b.cmp(a));
    let target = *random.pick(&down);
    println!("{:?}\n{target}", [up, vec![3 * half], down].concat());
}
