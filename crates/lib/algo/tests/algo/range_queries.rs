//! Queries on ranges and rectangles against scans.

use crate::{range, rounds};
use algo::prelude::*;
use std::collections::{BTreeSet, VecDeque};

type Mint = ModInt<101>;
type Maps = Affine<Mint>;

fn map(random: &mut Rng) -> (Mint, Mint) {
    (random.range(0..101).into(), random.range(0..101).into())
}

#[test]
fn deques_and_queues_keep_their_order() {
    for (_, mut random) in rounds(30, 0) {
        let (mut plain, mut deque) = (VecDeque::new(), FoldDeque::<Maps>::new());
        let (mut queue, mut versions) =
            (PersistentQueue::new(), vec![(Version::FIRST, VecDeque::new())]);
        let mut made = 0;
        for i in 0..80usize {
            let value = map(&mut random);
            match random.range(0..4) {
                0 => _ = (plain.push_front(value), deque.push_front(value)),
                1 => _ = (plain.push_back(value), deque.push_back(value)),
                2 => assert_eq!(deque.pop_front(), plain.pop_front()),
                _ => assert_eq!(deque.pop_back(), plain.pop_back()),
            }
            assert_eq!(deque.fold(), Maps::fold(plain.make_contiguous()));
            let (old, mut values) = versions[random.range(i.saturating_sub(2)..=i)].clone();
            let new = if random.chance(1, 4) {
                let popped = queue.pop(old);
                assert_eq!(popped.map(|pair| *pair.1), values.pop_front());
                popped.map_or(old, |pair| pair.0)
            } else {
                values.push_back(i);
                queue.push(old, i)
            };
            assert!((0..=values.len()).all(|k| queue.get(new, k) == values.get(k)));
            assert!(new == old || new == queue.version(made + 1));
            made += usize::from(new != old);
            versions.push((new, values));
        }
    }
}

#[test]
fn ranges_are_mapped_assigned_and_sorted() {
    for (n, mut random) in rounds(60, 19) {
        let mut items: Vec<_> =
            random.permutation(n).into_iter().map(|key| (key, map(&mut random))).collect();
        let (mut assigned, mut applied) =
            (items.iter().map(|item| item.1).collect::<Vec<_>>(), vec![Maps::identity(); n]);
        let mut sortable = SortableSequence::<_, Maps>::from_vec(items.clone());
        let (mut runs, mut dual) =
            (RangeAssignTree::<Maps>::from_vec(assigned.clone()), DualSegmentTree::<Maps>::new(n));
        for step in 0..30 {
            let (part, asked, value) =
                (range(&mut random, n), range(&mut random, n), map(&mut random));
            runs.assign(part.clone(), value);
            assigned[part.clone()].fill(value);
            assert_eq!(runs.fold(asked.clone()), Maps::fold(&assigned[asked.clone()]));
            dual.apply(part.clone(), value);
            applied[part.clone()].iter_mut().for_each(|old| *old = Maps::combine(old, &value));
            assert!((0..n).all(|i| dual.get(i) == applied[i]));
            items[part.clone()].sort_by_key(|item| if step % 2 == 0 { item.0 } else { !item.0 });
            if step % 2 == 0 {
                sortable.sort(part.clone())
            } else {
                sortable.sort_descending(part.clone())
            }
            if part.end < n {
                items[part.end] = (n + step, value);
                sortable.set(part.end, n + step, value);
            }
            assert_eq!(
                sortable.fold(asked.clone()),
                Maps::fold(&items[asked].iter().map(|item| item.1).collect::<Vec<_>>())
            );
        }
        assert!(sortable.iter().eq(items));
    }
}

#[test]
fn modes_are_found_among_frequent_and_rare_values() {
    let mut random = Rng::new(1);
    for (n, kinds) in [(100, 1), (1000, 2), (1000, 4), (2000, 40), (2000, 2000)] {
        // Value 0 fills about half of the first half.
        let zero_or_any =
            |i| random.range(0..kinds) * usize::from(2 * i > n || random.chance(1, 2));
        let values: Vec<usize> = (0..n).map(zero_or_any).collect();
        let modes = RangeMode::from_vec(values.clone());
        for _ in 0..200 {
            let (asked, mut counts) = (range(&mut random, n), vec![0; kinds]);
            values[asked.clone()].iter().for_each(|&value| counts[value] += 1);
            let most = counts.iter().filter(|&&count| count > 0).max().map(|&count| [count; 2]);
            assert_eq!(modes.mode(asked).map(|(&mode, times)| [counts[mode], times]), most);
        }
    }
}

#[test]
fn values_in_ranges_are_counted() {
    for (n, mut random) in rounds(120, 39) {
        let kinds = random.range(1..20u8);
        let mut values = random.vec(n, 0..kinds);
        let (modes, lis) = (RangeMode::from_vec(values.clone()), RangeLis::new(&values));
        let ranges: Vec<_> = (0..20).map(|_| range(&mut random, n)).collect();
        for (asked, distinct) in ranges.iter().zip(count_distinct(&values, &ranges)) {
            let part = &values[asked.clone()];
            let count = |value: &u8| part.iter().filter(|&other| other == value).count();
            assert_eq!(distinct, part.iter().collect::<BTreeSet<_>>().len());
            assert_eq!(
                modes.mode(asked.clone()).map(|(mode, times)| [count(mode), times]),
                part.iter().map(|value| [count(value); 2]).max()
            );
            assert_eq!(lis.length(asked.clone()), longest_increasing_subsequence(part).len());
            let (candidate, _) =
                Majority::fold(&part.iter().map(|&value| (value, 1)).collect::<Vec<_>>());
            assert!(part.iter().all(|value| 2 * count(value) <= part.len() || *value == candidate));
        }
        for (asked, inversions) in ranges.iter().zip(range_inversions(&values, &ranges)) {
            let pairs = asked.clone().flat_map(|j| (asked.start..j).map(move |i| (i, j)));
            assert_eq!(inversions, pairs.filter(|&(i, j)| values[i] > values[j]).count() as u64);
        }
        let mut counts = RangeFrequency::from_vec(values.clone());
        for (index, asked) in random.permutation(n).into_iter().zip(ranges) {
            values[index] = random.range(0..3);
            counts.set(index, values[index]);
            assert_eq!(
                counts.count(asked.clone(), &1),
                values[asked].iter().filter(|&&value| value == 1).count()
            );
        }
    }
}

#[test]
fn joining_ranges_joins_each_pair() {
    for (n, mut random) in rounds(100, 24) {
        let (mut plain, mut sets, mut merges) = (UnionFind::new(n), RangeUnionFind::new(n), 0);
        for len in random.vec(3, 0..=n) {
            let (a, b) = (random.range(0..=n - len), random.range(0..=n - len));
            (0..len).for_each(|i| _ = plain.union(a + i, b + i));
            sets.union_ranges(a, b, len, |_, _| merges += 1);
            assert_eq!(
                (sets.elements().groups(), n - merges),
                (plain.groups(), plain.group_count())
            );
        }
    }
}

#[test]
fn assigned_runs_go_from_many_to_few_and_back() {
    let (_, mut random) = rounds(1, 1).next().unwrap();
    let mut values = Vec::from_iter((0..300).map(|_| map(&mut random)));
    let mut runs = RangeAssignTree::<Maps>::from_vec(values.clone());
    for step in 1..500 {
        let start = random.range(0..298);
        let part = if step % 120 == 0 { 3..290 } else { start..start + random.range(1..3) };
        let (asked, value) = (range(&mut random, 300), map(&mut random));
        runs.assign(part.clone(), value);
        values[part].fill(value);
        assert_eq!(runs.fold(asked.clone()), Maps::fold(&values[asked]));
    }
}

#[test]
fn dominance_sums_take_sweeps_when_they_are_long() {
    let (_, mut random) = rounds(1, 1).next().unwrap();
    let (mut sums, mut points, mut expected) =
        (DominanceSums::<u8, Sum<usize>>::new(), vec![], vec![]);
    for step in 0..1500 {
        let (x, y) = (random.range(0..40), random.range(0..40));
        if step < 300 || random.chance(1, 2) {
            sums.add(x, y, step);
            points.push((x, y, step));
        } else {
            sums.ask(x, y);
            expected.push(
                points.iter().filter(|it| it.0 < x && it.1 < y).map(|it| it.2).sum::<usize>(),
            );
        }
    }
    assert_eq!(sums.answers(), expected);
}

#[test]
fn points_in_rectangles_are_summed() {
    for (n, mut random) in rounds(80, 39) {
        let points: Vec<(usize, usize)> =
            (0..n).map(|_| (random.range(0..6), random.range(0..6))).collect();
        let (mut tree, mut values) = (KdTree::<_, Sum<Mint>, Maps>::new(&points), vec![None; n]);
        let (mut corners, mut expected) = (DominanceSums::<usize, Sum<usize>>::new(), Vec::new());
        for i in 0..n {
            let ([xs, ys, us, vs], map) =
                ([(); 4].map(|()| range(&mut random, 6)), map(&mut random));
            values[i] = Some(map.0);
            tree.set(i, map.0);
            tree.apply(xs.clone(), ys.clone(), map);
            for j in (0..n).filter(|&j| xs.contains(&points[j].0) && ys.contains(&points[j].1)) {
                values[j] = values[j].map(|x| Maps::evaluate(&map, x));
            }
            let within = (0..n).filter(|&j| us.contains(&points[j].0) && vs.contains(&points[j].1));
            assert_eq!(tree.fold(us.clone(), vs.clone()), within.filter_map(|j| values[j]).sum());
            corners.add(points[i].0, points[i].1, i);
            for (x, y) in [(xs.end, ys.end), (us.end, vs.end)].into_iter().take(random.range(0..3))
            {
                corners.ask(x, y);
                expected
                    .push((0..=i).filter(|&j| points[j].0 < x && points[j].1 < y).sum::<usize>());
            }
        }
        assert_eq!(corners.answers(), expected);
    }
}

#[test]
fn rectangles_are_updated_and_folded_offline() {
    for (n, mut random) in rounds(200, 40) {
        let (mut plane, mut expected) =
            (OfflineRectangles::<_, Sum<Mint>, Maps>::new(), Vec::new());
        let (mut points, side) = (Vec::<(usize, usize, Mint)>::new(), random.range(1..30));
        for step in 0..4 * n {
            let ([xs, ys], map) = ([(); 2].map(|()| range(&mut random, side)), map(&mut random));
            let within = points.iter_mut().filter(|(x, y, _)| xs.contains(x) && ys.contains(y));
            match if step < n { 0 } else { random.range(0..6) } {
                0 => {
                    let (x, y) = (random.range(0..side), random.range(0..side));
                    assert_eq!(plane.insert(x, y, map.0), points.len());
                    points.push((x, y, map.0));
                }
                1 => {
                    let index = random.range(0..points.len());
                    plane.set(index, map.0);
                    points[index].2 = map.0;
                }
                2 | 3 => {
                    within.for_each(|point| point.2 = Maps::evaluate(&map, point.2));
                    plane.apply(xs, ys, map);
                }
                _ => {
                    expected.push(within.map(|point| point.2).sum::<Mint>());
                    plane.ask(xs, ys);
                }
            }
        }
        assert_eq!(plane.answers(), expected);
    }
}
