use crate::{List, lengths, range, singletons};
use algo_algebra::{BitXor, Sum};
use algo_random::{Random, Rng};
use algo_structures::{FenwickTree, FoldQueue, PrefixSums, SegmentTree, SparseTable};
use std::collections::VecDeque;

#[test]
fn fixed_arrays_fold() {
    for (len, mut random) in lengths() {
        let values = random.vec::<u8>(len, ..);
        let table = SparseTable::<List>::from_vec(singletons(&values));
        let xors = PrefixSums::<BitXor<u8>>::from_vec(values.clone());
        for range in (0..400).map(|_| range(&mut random, len)).chain([0..len, len..len]) {
            assert_eq!(table.fold(range.clone()), values[range.clone()]);
            assert_eq!(xors.fold(range.clone()), values[range].iter().fold(0, |all, x| all ^ x));
        }
    }
}

#[test]
fn fenwick_tree_sums() {
    for (len, mut random) in lengths().chain([(2048, Rng::new(0))]) {
        let mut values = random.vec(len, 0..4u64);
        let mut built = FenwickTree::<Sum<u64>>::from_vec(values.clone());
        let mut grown = FenwickTree::<Sum<u64>>::new(len);
        values.iter().enumerate().for_each(|(i, &value)| grown.add(i, value));
        for _ in 0..200 {
            let (range, limit) = (range(&mut random, len), random.range(0..=3 * len as u64));
            let sum = |values: &[u64]| values.iter().sum::<u64>();
            let fitting =
                values.iter().scan(limit, |left, &x| left.checked_sub(x).map(|rest| *left = rest));
            let fitting = fitting.count();
            for tree in [&built, &grown] {
                assert_eq!(tree.fold(range.clone()), sum(&values[range.clone()]));
                assert_eq!(tree.prefix(range.end), sum(&values[..range.end]));
                assert_eq!(tree.max_right(0, |&sum| sum <= limit), fitting);
            }
            if let Some(value) = values.get_mut(range.start) {
                *value += 1;
                built.add(range.start, 1);
                grown.add(range.start, 1);
            }
        }
    }
}

#[test]
fn segment_tree_folds_and_searches() {
    for (len, mut random) in lengths() {
        let mut values = random.vec::<u8>(len, ..);
        let mut tree = SegmentTree::<List>::from_vec(singletons(&values));
        for _ in 0..200 {
            let range = range(&mut random, len);
            let part = &values[range.clone()];
            assert_eq!(tree.fold(range.clone()), part);
            assert_eq!(tree.max_right(range.start, |list| part.starts_with(list)), range.end);
            assert_eq!(tree.min_left(range.end, |list| part.ends_with(list)), range.start);
            if let Some(value) = values.get_mut(range.start) {
                assert_eq!(tree.get(range.start), [*value]);
                *value = random.range(..);
                tree.set(range.start, vec![*value]);
            }
        }
        assert_eq!(tree.values(), singletons(&values));
        assert_eq!(SegmentTree::<List>::new(len).max_right(0, Vec::is_empty), len);
    }
}

#[test]
fn queue_folds_oldest_first() {
    let mut random = Rng::new(1);
    let (mut queue, mut plain) = (FoldQueue::<List>::default(), VecDeque::new());
    for value in random.vec::<u8>(2000, ..) {
        if random.chance(1, 2) {
            assert_eq!(queue.pop(), plain.pop_front().map(|value| vec![value]));
        } else {
            queue.push(vec![value]);
            plain.push_back(value);
        }
        assert_eq!(plain, queue.fold());
        assert_eq!((queue.len(), queue.is_empty()), (plain.len(), plain.is_empty()));
    }
}
