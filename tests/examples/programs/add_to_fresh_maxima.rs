// stops with: use from_vec(vec![0; len])
use algo::algebra::{Add, Max};
use algo::structures::LazySegmentTree;

fn main() {
    let mut tree = LazySegmentTree::<Max<i32>, Add<i32>>::new(4);
    tree.apply(1..3, 5);
    println!("{}", tree.fold(..));
}
