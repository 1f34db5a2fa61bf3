use crate::lengths;
use algo_algebra::{Group, Monoid};
use algo_random::Random;
use algo_structures::{
    PersistentArray, PersistentUnionFind, PotentialUnionFind, UnionFind, Version,
};

/// Joins two sets, each labelled by its least element. Returns whether they were apart.
fn join(labels: &mut [usize], a: usize, b: usize) -> bool {
    let (kept, lost) = (labels[a].min(labels[b]), labels[a].max(labels[b]));
    labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
    kept != lost
}

#[test]
fn union_find_follows_labels() {
    for (len, mut random) in lengths() {
        let (mut sets, mut labels) = (UnionFind::new(len), Vec::from_iter(0..len));
        for _ in 0..len {
            let [a, b, c] = [(); 3].map(|()| random.range(0..len));
            assert_eq!(sets.union(a, b), join(&mut labels, a, b));
            assert_eq!(sets.same(a, c), labels[a] == labels[c]);
            assert_eq!(labels[sets.find(c)], labels[c]);
            assert_eq!(sets.size(c), labels.iter().filter(|&&label| label == labels[c]).count());
        }
        let members = |label| (0..len).filter(|&x| labels[x] == label).collect::<Vec<_>>();
        let groups: Vec<_> = (0..len).map(members).filter(|group| !group.is_empty()).collect();
        assert_eq!((sets.group_count(), sets.groups()), (groups.len(), groups));
    }
}

/// The permutations of three things: the smallest group that does not commute.
struct Shuffles;

impl Monoid for Shuffles {
    type Value = [usize; 3];
    fn identity() -> [usize; 3] {
        [0, 1, 2]
    }
    fn combine(left: &[usize; 3], right: &[usize; 3]) -> [usize; 3] {
        left.map(|i| right[i])
    }
}

impl Group for Shuffles {
    fn inverse(value: &[usize; 3]) -> [usize; 3] {
        [0, 1, 2].map(|i| value.iter().position(|&j| j == i).unwrap())
    }
}

#[test]
fn potentials_match_hidden_values() {
    for (len, mut random) in lengths() {
        let hidden: Vec<[usize; 3]> =
            (0..len).map(|_| random.permutation(3).try_into().unwrap()).collect();
        let truth = |a: usize, b: usize| Shuffles::difference(&hidden[a], &hidden[b]);
        let (mut sets, mut labels) =
            (PotentialUnionFind::<Shuffles>::new(len), Vec::from_iter(0..len));
        for _ in 0..2 * len {
            let [a, b, c] = [(); 3].map(|()| random.range(0..len));
            assert!(sets.relate(a, b, truth(a, b)));
            assert!(!sets.relate(a, b, Shuffles::combine(&truth(a, b), &[1, 0, 2])));
            join(&mut labels, a, b);
            assert_eq!(sets.difference(c, a), (labels[a] == labels[c]).then(|| truth(c, a)));
        }
    }
}

#[test]
fn every_version_stays_as_it_was() {
    for (len, mut random) in lengths() {
        let (mut array, mut sets) = (PersistentArray::new(len, 0), PersistentUnionFind::new(len));
        let mut states =
            vec![(Version::FIRST, vec![0; len], Version::FIRST, Vec::from_iter(0..len))];
        for step in 1..=len.min(60) * 2 {
            let (written, mut values, joined, mut labels) =
                random.pick(&states[step.saturating_sub(3)..]).clone();
            let (a, b) = (random.range(0..len), random.range(0..len));
            values[a] = step;
            join(&mut labels, a, b);
            states.push((array.set(written, a, step), values, sets.union(joined, a, b), labels));
        }
        for (written, values, joined, labels) in states {
            for (a, b) in random.permutation(len).into_iter().enumerate() {
                assert_eq!(*array.get(written, a), values[a]);
                assert_eq!(sets.same(joined, a, b), labels[a] == labels[b]);
                assert!(sets.same(joined, a, labels[a]));
            }
        }
    }
}

#[test]
fn a_persistent_array_can_have_any_length() {
    let mut array = PersistentArray::new(usize::MAX, 0);
    let version = array.set(Version::FIRST, usize::MAX - 1, 1);
    assert_eq!([0, usize::MAX / 2, usize::MAX - 1].map(|i| *array.get(version, i)), [0, 0, 1]);
}
