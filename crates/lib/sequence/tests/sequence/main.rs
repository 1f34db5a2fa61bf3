//! The algorithms on slices against brute force.

use algo_random::{Random, Rng};
use algo_sequence::*;
use std::collections::{BTreeSet, VecDeque};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::{Range, RangeBounds};

const VALUES: [i64; 5] = [i64::MIN, -1, 0, 5, i64::MAX];

fn lists() -> impl Iterator<Item = Vec<i64>> {
    let mut random = Rng::new(1);
    (0..200).map(move |round| (0..round % 9).map(|_| *random.pick(&VALUES)).collect())
}

#[test]
fn compression_counts_distinct_values() {
    let bounds = [&VALUES.map(Included)[..], &VALUES.map(Excluded), &[Unbounded]].concat();
    for values in lists() {
        let (ranks, distinct) = (Compression::new(values.clone()), BTreeSet::from_iter(values));
        assert!(ranks.sorted().iter().eq(&distinct));
        for value in VALUES {
            assert_eq!(ranks.rank(&value), distinct.range(..value).count());
        }
        for range in bounds.iter().flat_map(|&start| bounds.iter().map(move |&end| (start, end))) {
            let within = distinct.iter().filter(|&value| range.contains(value));
            assert!(ranks.sorted()[ranks.ranks_within(range)].iter().eq(within));
        }
    }
}

#[test]
fn compression_finds_each_rank_among_many() {
    for len in (0..80).chain([20_001]) {
        let odd = Compression::new((0..len).map(|rank| 2 * rank + 1));
        for value in 0..2 * len + 2 {
            assert_eq!(odd.rank(&value), value / 2);
            assert_eq!(odd.ranks_within(value / 3..value), value / 6..value / 2);
        }
    }
}

#[test]
fn no_increasing_subsequence_is_longer() {
    for values in lists() {
        let ascends = |indices: &Vec<usize>| {
            indices.windows(2).all(|w| w[0] < w[1] && values[w[0]] < values[w[1]])
        };
        let subset = |mask: u32| (0..values.len()).filter(|i| mask >> i & 1 == 1).collect();
        let longest = (0..1 << values.len()).map(subset).filter(ascends).map(|all| all.len()).max();
        let found = longest_increasing_subsequence(&values);
        assert!(ascends(&found));
        assert_eq!(Some(found.len()), longest);
    }
}

#[test]
fn permutations_come_in_order_and_wrap_round() {
    for mut values in lists().filter(|values| values.len() < 7) {
        let mut all = BTreeSet::from([vec![]]);
        for &value in &values {
            let put = |list: &Vec<i64>, at| [&list[..at], &[value], &list[at..]].concat();
            all =
                all.iter().flat_map(|list| (0..=list.len()).map(move |at| put(list, at))).collect();
        }
        values.sort_unstable();
        for (i, expected) in all.iter().enumerate() {
            assert_eq!(&values, expected);
            assert_eq!(next_permutation(&mut values), i + 1 < all.len());
        }
        assert_eq!(Some(&values), all.first());
    }
}

struct Indices(VecDeque<usize>);

impl Window for Indices {
    type Answer = VecDeque<usize>;
    fn push_back(&mut self, index: usize) {
        self.0.push_back(index);
    }
    fn pop_back(&mut self, index: usize) {
        assert_eq!(self.0.pop_back(), Some(index));
    }
    fn push_front(&mut self, index: usize) {
        self.0.push_front(index);
    }
    fn pop_front(&mut self, index: usize) {
        assert_eq!(self.0.pop_front(), Some(index));
    }
    fn answer(&self) -> VecDeque<usize> {
        self.0.clone()
    }
}

fn ranges(random: &mut Rng, len: usize, count: usize) -> Vec<Range<usize>> {
    (0..count).map(|_| random.interval(len + 1)).map(|(start, end)| start..end - 1).collect()
}

#[test]
fn the_window_holds_just_each_range() {
    let mut random = Rng::new(2);
    for round in 0..300 {
        let ranges = ranges(&mut random, round % 20, round % 13);
        let expected: Vec<_> = ranges.iter().cloned().map(VecDeque::from_iter).collect();
        assert_eq!(answer_by_mo(round % 20, &ranges, Indices(VecDeque::new())), expected);
    }
}

#[test]
fn mo_order_moves_the_ends_little() {
    let (len, root) = (50_000, 100);
    let ranges = ranges(&mut Rng::new(3), len, root * root);
    let step =
        |a: &Range<usize>, b: &Range<usize>| a.start.abs_diff(b.start) + a.end.abs_diff(b.end);
    let moves: usize =
        mo_order(len, &ranges).windows(2).map(|w| step(&ranges[w[0]], &ranges[w[1]])).sum();
    assert!(moves < len * root, "{moves} moves");
}

#[test]
#[should_panic(expected = "not within 0..3")]
fn mo_refuses_a_range_past_the_end() {
    answer_by_mo(3, &[0..1, 1..4], Indices(VecDeque::new()));
}

#[test]
fn runs_are_longest_and_spell_the_list() {
    for list in lists() {
        let runs = run_lengths(&list);
        assert!(runs.windows(2).all(|pair| pair[0].0 != pair[1].0));
        assert!(runs.iter().all(|run| run.1 > 0));
        assert_eq!(Vec::from_iter(runs.iter().flat_map(|&(value, len)| vec![value; len])), list);
    }
}
