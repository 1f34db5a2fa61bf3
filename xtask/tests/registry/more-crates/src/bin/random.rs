use ordered_float::OrderedFloat;
use rand::{prelude::*, rngs::SmallRng};
fn main() {
    let mut r = SmallRng::seed_from_u64(1);
    let mut v: Vec<_> = (0..5).map(|_| OrderedFloat(r.gen::<f64>())).collect();
    v.sort();
    assert!(thread_rng().gen_range(0..5) < 5);
    v.shuffle(&mut rand_pcg::Pcg64::seed_from_u64(2));
    println!("{v:?} {} {}", r.gen_range(0..100), fastrand::Rng::with_seed(3).u32(..100));
}
