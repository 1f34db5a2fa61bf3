// The neighbours in a random array, shuffled.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let length = random.size(2..=8, 100_000);
    let array = random.distinct(length, -100_000..=100_000);
    let mut pairs: Vec<Vec<i32>> = array.windows(2).map(<[i32]>::to_vec).collect();
    pairs.iter_mut().for_each(|pair| random.shuffle(pair));
    random.shuffle(&mut pairs);
    println!("{pairs:?}");
}
