use crate::{lengths, range};
use algo_algebra::{Add, Affine, Sum};
use algo_random::Random;
use algo_structures::*;

#[test]
fn every_version_of_a_sequence_stays_as_it_was() {
    for (len, mut random) in lengths() {
        let first = random.vec(len, -99..99i64);
        let mut all = PersistentSequence::<Sum<i64>, Add<i64>>::from_vec(first.clone());
        let mut versions = vec![(Version::FIRST, first)];
        for _ in 0..100 {
            let [(old, mut values), (other, more)] =
                [(); 2].map(|()| random.pick(&versions).clone());
            let part = range(&mut random, values.len());
            let new = match random.range(0..7) {
                0 => (values.insert(part.end, 7), all.insert(old, part.end, 7)).1,
                1 if !part.is_empty() => (values.remove(part.start), all.remove(old, part.start)).1,
                2 => (values[part.clone()].reverse(), all.reverse(old, part)).1,
                3 => (values = values[part.clone()].to_vec(), all.slice(old, part)).1,
                4 => (values.extend(more), all.concat(old, other)).1,
                5 => (values.splice(part.clone(), more).count(), all.splice(old, part, other)).1,
                _ => {
                    (values[part.clone()].iter_mut().for_each(|x| *x += 3), all.apply(old, part, 3))
                        .1
                }
            };
            versions.push((new, values));
        }
        for (version, values) in versions {
            let part = range(&mut random, values.len());
            assert_eq!(all.fold(version, part.clone()), values[part].iter().sum());
            assert!((0..all.len(version)).map(|i| all.get(version, i)).eq(values));
        }
    }
}

#[test]
fn every_version_of_a_lazy_tree_stays_as_it_was() {
    type Byte = std::num::Wrapping<u8>;
    for (len, mut random) in lengths() {
        let bytes = |random: &mut algo_random::Rng, len| -> Vec<Byte> {
            random.vec::<u8>(len, ..).into_iter().map(std::num::Wrapping).collect()
        };
        let first = bytes(&mut random, len);
        let mut all = PersistentSegmentTree::<Sum<Byte>, Affine<Byte>>::from_vec(first.clone());
        let mut versions = vec![(Version::FIRST, first)];
        for _ in 0..100 {
            let [(old, mut values), (source, copied)] =
                [(); 2].map(|()| random.pick(&versions).clone());
            let (part, map) = (range(&mut random, len), bytes(&mut random, 2));
            let new = if random.chance(1, 2) {
                values[part.clone()].copy_from_slice(&copied[part.clone()]);
                all.copy_range(old, part, source)
            } else {
                values[part.clone()].iter_mut().for_each(|x| *x = map[0] * *x + map[1]);
                all.apply(old, part, (map[0], map[1]))
            };
            versions.push((new, values));
        }
        for (version, values) in versions {
            let part = range(&mut random, len);
            assert_eq!(all.fold(version, part.clone()), values[part].iter().sum());
            assert!((0..len).map(|i| all.fold(version, i..=i)).eq(values));
        }
    }
}

#[test]
fn a_search_across_versions_sees_their_maps() {
    for (len, mut random) in lengths() {
        let mut all = PersistentSegmentTree::<Sum<usize>, Add<usize>>::filled(len, 1);
        let raised = range(&mut random, len);
        let version = all.apply(Version::FIRST, raised.clone(), 2);
        for k in 0..=raised.len() {
            let end = all.max_right(Version::FIRST, version, |old, new| new - old <= 2 * k);
            assert_eq!(end, if k < raised.len() { raised.start + k } else { len });
        }
    }
}

#[test]
#[should_panic(expected = "use filled(len, 0)")]
fn a_sparse_tree_of_infinities_is_refused() {
    SparseSegmentTree::<algo_algebra::Max<i64>, Add<i64>>::new(9);
}

#[test]
fn a_sequence_rotates_and_stays_shallow() {
    let work = || {
        let mut random = algo_random::Rng::new(1);
        let (mut values, mut sequence) =
            (Vec::new(), DynamicSequence::<Sum<usize>>::from_vec(vec![]));
        for i in 0..20_000 {
            values.push(i);
            sequence.insert(i, i);
        }
        for _ in 0..500 {
            let part = range(&mut random, values.len());
            let count = random.range(0..=part.len());
            values[part.clone()].rotate_left(count);
            sequence.rotate_left(part, count);
            values[count] = 1;
            sequence.set(count, 1);
        }
        assert_eq!(format!("{sequence:?}"), format!("{values:?}"));
    };
    std::thread::Builder::new().stack_size(1 << 17).spawn(work).unwrap().join().unwrap();
}

#[test]
fn multisets_agree_with_a_sorted_list() {
    for (len, mut random) in lengths() {
        let mut values = random.vec(len, 0..20u8);
        let (mut set, mut kept) = (
            OrderedMultiset::from_vec(values.clone()),
            PersistentMultiset::from_vec(values.clone()),
        );
        let (mut version, mut history) = (Version::FIRST, Vec::new());
        for x in random.vec(200, 0..20) {
            if random.chance(1, 2) {
                values.push(x);
                set.insert(x);
                version = kept.insert(version, x);
            } else {
                let found = values.iter().position(|&y| y == x).map(|at| values.remove(at));
                assert_eq!((set.contains(&x), set.remove(&x)), (found.is_some(), found.is_some()));
                version = kept.remove(version, &x).unwrap_or(version);
            }
            values.sort();
            let within = x..=random.range(0..20);
            let inside: Vec<_> = values.iter().filter(|y| within.contains(y)).collect();
            assert_eq!(set.rank(&x), values.partition_point(|&y| y < x));
            assert_eq!(
                [set.count_within(within.clone()), kept.count_within(version, within.clone())],
                [inside.len(); 2]
            );
            assert_eq!(
                [set.range(within.clone()).next(), set.range(within).next_back()],
                [inside.first().copied(), inside.last().copied()]
            );
            history.push((version, values.clone()));
        }
        assert!(set.iter().eq(&values));
        for (version, values) in history.into_iter().step_by(9) {
            assert!((0..=kept.len(version)).all(|k| kept.kth(version, k) == values.get(k)));
        }
    }
}
