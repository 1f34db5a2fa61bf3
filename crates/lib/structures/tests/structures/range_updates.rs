use crate::{List, lengths, range, singletons};
use algo_algebra::{Action, Add, Affine, Max, Min, Sum};
use algo_random::{Random, Rng};
use algo_structures::{DynamicSequence, LazySegmentTree, SegmentTreeBeats};
use std::num::Wrapping;

type Byte = Wrapping<u8>;

/// Neither these maps nor the lists commute.
impl Action<List> for Affine<Byte> {
    fn apply(map: &(Byte, Byte), list: &Vec<u8>, len: usize) -> Vec<u8> {
        assert!(len == list.len() || *map == (Wrapping(1), Wrapping(0)));
        list.iter().map(|&x| Affine::evaluate(map, Wrapping(x)).0).collect()
    }
}

/// Applies a random one-to-one map to `values`, and returns it.
fn scramble(random: &mut Rng, values: &mut [u8]) -> (Byte, Byte) {
    let (a, b) = (random.range::<u8>(..) | 1, random.range(..));
    values.iter_mut().for_each(|x| *x = x.wrapping_mul(a).wrapping_add(b));
    (Wrapping(a), Wrapping(b))
}

#[test]
fn lazy_segment_tree_folds_and_searches() {
    for (len, mut random) in lengths() {
        let mut values = random.vec::<u8>(len, ..);
        let mut tree = LazySegmentTree::<List, Affine<Byte>>::from_vec(singletons(&values));
        for _ in 0..100 {
            let (changed, asked) = (range(&mut random, len), range(&mut random, len));
            tree.apply(changed.clone(), scramble(&mut random, &mut values[changed]));
            let part = &values[asked.clone()];
            assert_eq!(tree.fold(asked.clone()), part);
            assert_eq!(tree.max_right(asked.start, |list| part.starts_with(list)), asked.end);
            assert_eq!(tree.min_left(asked.end, |list| part.ends_with(list)), asked.start);
            if let Some(value) = values.get_mut(asked.start) {
                assert_eq!(tree.get(asked.start), [*value]);
                *value = random.range(..);
                tree.set(asked.start, vec![*value]);
            }
        }
    }
}

#[test]
fn an_unset_minimum_stays_infinite() {
    let mut minima = LazySegmentTree::<Min<i32>, Add<i32>>::from_vec(vec![i32::MAX; 5]);
    minima.set(3, 1);
    minima.apply(.., 10);
    assert_eq!((minima.fold(..3), minima.fold(..)), (i32::MAX, 11));
}

#[test]
fn dynamic_sequence_keeps_its_order() {
    for (len, mut random) in lengths() {
        let mut values = random.vec::<u8>(len, ..);
        let mut sequence = DynamicSequence::<List, Affine<Byte>>::from_vec(singletons(&values));
        for value in random.vec::<u8>(150, ..) {
            let part = range(&mut random, values.len());
            match random.range(0..4) {
                0 => {
                    values.insert(part.end, value);
                    sequence.insert(part.end, vec![value]);
                }
                1 if !part.is_empty() => {
                    assert_eq!(sequence.remove(part.start), [values.remove(part.start)])
                }
                2 => sequence.apply(part.clone(), scramble(&mut random, &mut values[part])),
                _ => assert_eq!(sequence.fold(part.clone()), values[part]),
            }
            assert_eq!((sequence.len(), sequence.is_empty()), (values.len(), values.is_empty()));
        }
        assert_eq!(sequence.fold(..), values);
    }
}

#[test]
fn dynamic_sequence_reverses() {
    for (len, mut random) in lengths() {
        let mut values = random.vec(len, -99..99i64);
        let mut sequence = DynamicSequence::<Sum<i64>, Add<i64>>::from_vec(values.clone());
        for _ in 0..60 {
            let [reversed, raised, asked] = [(); 3].map(|()| range(&mut random, len));
            sequence.reverse(reversed.clone());
            values[reversed].reverse();
            sequence.apply(raised.clone(), 3);
            values[raised].iter_mut().for_each(|x| *x += 3);
            assert_eq!(sequence.fold(asked.clone()), values[asked].iter().sum());
        }
        assert_eq!((0..len).map(|i| sequence.get(i)).collect::<Vec<_>>(), values);
    }
}

#[test]
fn beats_clamps_and_adds() {
    for top in [3, 1000, 1i64 << 51] {
        for (len, mut random) in lengths().chain([(257, Rng::new(1)), (600, Rng::new(2))]) {
            let mut values = random.vec(len, -top..=top);
            let mut tree = SegmentTreeBeats::from_vec(values.clone());
            for x in random.vec(200, -top..=top) {
                let (changed, asked) = (range(&mut random, len), range(&mut random, len));
                let (kind, part) = (random.range(0..3), changed.clone());
                match kind {
                    0 => tree.lower_to(part, x),
                    1 => tree.raise_to(part, x),
                    _ => tree.add(part, x),
                }
                values[changed].iter_mut().for_each(|v| *v = [x.min(*v), x.max(*v), x + *v][kind]);
                let part = values[asked.clone()].iter().copied();
                assert_eq!(tree.sum(asked.clone()), part.clone().sum());
                assert_eq!(tree.extremes(asked), part.clone().min().zip(part.max()));
            }
        }
    }
}

#[test]
fn beats_survives_additions_that_wait_long() {
    let mut tree = SegmentTreeBeats::from_vec(vec![0; 1024]);
    for _ in 0..1000 {
        tree.add(.., 1 << 50);
        tree.lower_to(.., 7);
    }
    assert_eq!(tree.sum(1..1000), 7 * 999);
}

#[test]
fn an_unsigned_maximum_grows_from_zero() {
    for (len, mut random) in lengths() {
        let mut values = vec![0; len];
        let mut tree = LazySegmentTree::<Max<u32>, Add<u32>>::new(len);
        let mut sequence = DynamicSequence::<Max<u32>, Add<u32>>::from_vec(values.clone());
        for _ in 0..20 {
            let (raised, asked) = (range(&mut random, len), range(&mut random, len));
            tree.apply(raised.clone(), 1);
            sequence.apply(raised.clone(), 1);
            values[raised].iter_mut().for_each(|x| *x += 1);
            let max = values[asked.clone()].iter().copied().max().unwrap_or(0);
            assert_eq!((tree.fold(asked.clone()), sequence.fold(asked)), (max, max));
        }
        assert_eq!(format!("{tree:?}"), format!("{values:?}"));
    }
}
