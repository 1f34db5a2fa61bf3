//! Every outcome that a brute force lists turns up, about equally often, and no other does.

use std::collections::BTreeMap;
use std::fmt::Debug;

use algo_random::{Random, Rng};

fn assert_uniform<T: Ord + Debug>(expected: Vec<T>, mut draw: impl FnMut(&mut Rng) -> T) {
    let mut random = Rng::new(1);
    let mut counts = BTreeMap::new();
    for _ in 0..1000 * expected.len() {
        *counts.entry(draw(&mut random)).or_insert(0) += 1;
    }
    assert!(counts.values().all(|count| (850..1150).contains(count)), "{counts:?}");
    assert_eq!(counts.into_keys().collect::<Vec<T>>(), expected);
}

fn pairs(len: usize, keep: fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    (0..len).flat_map(|a| (0..len).map(move |b| (a, b))).filter(|&(a, b)| keep(a, b)).collect()
}

#[test]
fn the_stream_is_splitmix64() {
    assert_eq!(Rng::new(0).next_u64(), 0xe220_a839_7b1d_cdaf);
    assert_ne!(Rng::from_entropy().next_u64(), Rng::from_entropy().next_u64());
}

#[test]
fn ranges_are_uniform_up_to_the_ends_of_their_types() {
    assert_uniform(vec![-2, -1, 0, 1], |random| random.range(-2..2));
    assert_uniform(vec![5], |random| random.range(5..=5));
    assert_uniform(vec![254, 255], |random| random.range(254u8..));
    assert_uniform(vec![i128::MIN, i128::MIN + 1], |random| random.range(..=i128::MIN + 1));
    assert_uniform(vec![0, 1, 2, 3], |random| random.range(..=u64::MAX) >> 62);
    assert_uniform(vec![-2, -1, 0, 1], |random| random.range::<i128>(..) >> 126);
    assert_uniform(vec![0, 1, 2], |random| random.below(3 << 62) % 3);
    assert_uniform(vec![0, 1, 2, 3], |random| (random.fraction() * 4.0) as u32);
}

#[test]
fn a_bound_near_the_word_size_is_not_biased() {
    // Without a second draw, half of these would be multiples of 3.
    assert_uniform(vec![0, 1, 2], |random| random.below(3 << 62) % 3);
}

#[test]
fn choices_are_uniform() {
    assert_uniform(vec![false, true], |random| random.chance(3, 6));
    assert_uniform(vec![(false, true)], |random| (random.chance(0, 4), random.chance(4, 4)));
    assert_uniform(vec!['a', 'b'], |random| *random.pick(&['a', 'b']));
    assert_uniform(vec!["a".to_owned(), "가".to_owned()], |random| random.string(1, "a가"));
    assert_uniform(pairs(5, |start, end| start < end), |random| random.interval(4));
}

#[test]
fn sequences_are_uniform() {
    let pair = |items: Vec<usize>| (items[0], items[1]);
    assert_uniform(pairs(3, |_, _| true), |random| pair(random.vec(2, 0..3)));
    assert_uniform(pairs(3, |a, b| a != b), |random| pair(random.permutation(3)));
    assert_uniform(pairs(4, |a, b| a != b), |random| pair(random.distinct(4, 0..4).split_off(2)));
    assert_eq!(Rng::new(1).permutation(0), []);
    assert_eq!(Rng::new(1).distinct(0, 0..0), []);
}

#[test]
#[should_panic(expected = "empty")]
fn an_empty_range_panics() {
    Rng::new(1).range(0u32..0);
}

#[test]
#[should_panic(expected = "too few")]
fn too_many_distinct_values_panic() {
    Rng::new(1).distinct(4, 0..3);
}
