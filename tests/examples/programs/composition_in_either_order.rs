// prints: 21 21
use algo::prelude::*;

fn main() {
    maps!(AsAcl: (i64, i64) = (1, 0), |later, earlier| (later.0 * earlier.0, later.0 * earlier.1 + later.1));
    action!(AsAcl on Sum<i64>, |(a, b), sum, len| a * sum + b * len as i64);
    let mut tree = LazySegmentTree::<Sum<i64>, AsAcl>::from_vec(vec![10; 8]);
    tree.apply(.., (2, 0));
    tree.apply(.., (1, 1));
    println!("{} {}", tree.get(3), tree.fold(..) / 8);
}
