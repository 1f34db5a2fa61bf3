//! The min-plus convolutions against their definition.

use algo_dp::{min_plus_both_convex, min_plus_concave, min_plus_convex};
use algo_random::{Random, Rng};

fn convex(random: &mut Rng) -> Vec<i32> {
    let len = random.range(1..14);
    let mut slopes = random.vec(len, -9..=9);
    slopes.sort_unstable();
    slopes.iter().scan(0, |sum, slope| Some(std::mem::replace(sum, *sum + slope))).collect()
}

fn plainly(a: &[i32], b: &[i32]) -> Vec<i32> {
    let least = |k: usize| (0..=k).filter_map(|i| Some(a.get(i)? + b.get(k - i)?)).min();
    (0..a.len() + b.len()).filter_map(least).collect()
}

#[test]
fn each_kind() {
    let mut random = Rng::new(1);
    for len in 0..600 {
        let (a, other, b) =
            (convex(&mut random), convex(&mut random), random.vec(len % 30, -20..=20));
        let concave: Vec<i32> = a.iter().map(|x| -x).collect();
        assert_eq!(min_plus_both_convex(&a, &other), plainly(&a, &other));
        assert_eq!(min_plus_convex(&a, &b), plainly(&a, &b));
        assert_eq!(min_plus_concave(&concave, &b), plainly(&concave, &b));
    }
}
