use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let n = if random.shape().is_some() { 10u64.pow(18) } else { random.range(1..=1000) };
    println!("{n}");
}
