// stops with: use from_vec(vec![0; len])
use algo::prelude::*;

fn main() {
    let mut tree = LazySegmentTree::<Max<i32>, Add<i32>>::new(4);
    tree.set(0, 1);
    tree.apply(1..3, 5);
    println!("{}", tree.fold(..));
}
