use either::Either;
use itertools::Itertools;

fn main() {
    let side = |n: u32| if n.is_power_of_two() { Either::Left(n) } else { Either::Right(n) };
    let (powers, others): (Vec<u32>, Vec<u32>) = (1..10).partition_map(side);
    println!("{powers:?} {others:?}");
}
