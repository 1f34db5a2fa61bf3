// prints: 0
use algo::prelude::*;

fn main() {
    let (mut rng, mut plain, mut wrong) = (Rng::new(1), vec![0i64; 11], 0);
    let mut tree = LazySegmentTree::<(Min<i64>, Max<i64>), Affine<i64>>::from_vec(vec![(0, 0); 11]);
    for _ in 0..300 {
        let (left, a, b) = (rng.range(0..11), rng.range(0..3), rng.range(-9..10));
        let range = left..rng.range(left..11) + 1;
        let part = &mut plain[range.clone()];
        let extremes = (*part.iter().min().unwrap(), *part.iter().max().unwrap());
        wrong += u32::from(tree.fold(range.clone()) != extremes);
        part.iter_mut().for_each(|x| *x = a * *x + b);
        tree.apply(range, (a, b));
    }
    println!("{wrong}");
}
