//! Each trick against the recurrence that it speeds up.

use crate::{members, rounds};
use algo::prelude::*;

#[test]
fn the_hull_gives_the_lowest_line() {
    for (n, mut random) in rounds(300, 9) {
        let (scale, mut hull) = (*random.pick(&[1, 1 << 57]), MonotoneHull::new());
        let mut lines: Vec<(i64, i64)> =
            (0..n).map(|_| (random.range(-4..5) * scale, random.range(-9..9) * scale)).collect();
        lines.sort_by_key(|line| -line.0);
        lines.iter().for_each(|&(a, b)| hull.add_line(a, b));
        assert!((-12..12).all(|x| hull.min_at(x) == lines.iter().map(|(a, b)| a * x + b).min()));
    }
}

#[test]
fn row_minima_are_the_first_ones() {
    for (n, mut random) in rounds(600, 19) {
        let width = random.range(1..20);
        let (mut xs, mut ys, extra) =
            (random.vec(n, 0..9i32), random.vec(width, 0..9), random.vec(width, 0..5));
        xs.sort();
        ys.sort();
        let entry = |i: usize, j: usize| (xs[i] - ys[j]).pow(2) + extra[j];
        let expected: Vec<_> =
            (0..n).map(|i| (0..width).min_by_key(|&j| entry(i, j)).unwrap()).collect();
        assert_eq!(
            (&monotone_minima(n, width, entry), &smawk(n, width, entry)),
            (&expected, &expected)
        );
    }
}

#[test]
fn partitions_and_merges_are_cheapest() {
    fn merge(sizes: &[i64]) -> i64 {
        let halves = (1..sizes.len()).map(|cut| merge(&sizes[..cut]) + merge(&sizes[cut..]));
        halves.min().map_or(0, |least| least + sizes.iter().sum::<i64>())
    }
    for (n, mut random) in rounds(300, 8) {
        let sizes = random.vec(n, 0..4i64);
        let cost = |run: std::ops::Range<usize>| sizes[run].iter().sum::<i64>().pow(2);
        let mut least = vec![i64::MAX; n];
        for cuts in (0..1usize << n).filter(|cuts| cuts & 1 == 1) {
            let ends: Vec<_> = members(cuts).chain([n]).collect();
            least[ends.len() - 2] =
                least[ends.len() - 2].min(ends.windows(2).map(|w| cost(w[0]..w[1])).sum());
        }
        assert_eq!(partition_costs(n, n, cost), least);
        assert_eq!(least_merge_cost(n, |run| sizes[run].iter().sum::<i64>()), merge(&sizes));
        let least_with = |penalty: i64| {
            least.iter().zip(1..).map(|(cost, runs)| cost + penalty * runs).min().unwrap()
        };
        assert!((1..=n).all(|runs| aliens_trick(runs, 0..=999, least_with) == least[runs - 1]));
    }
}

#[test]
fn the_slope_trick_follows_a_table() {
    for (n, mut random) in rounds(300, 9) {
        let (mut f, mut table) = (SlopeTrick::new(), vec![0i64; 80]);
        for at in random.vec(n, 35..45) {
            let least =
                |from: usize, to: usize| *table[from.min(79)..=to.min(79)].iter().min().unwrap();
            let kind = random.range(0..6);
            match kind {
                0 => f.add_abs(at),
                1 => f.add_rising(at),
                2 => f.add_falling(at),
                3 => f.prefix_min(),
                4 => f.suffix_min(),
                _ => f.slide(-1..=2),
            }
            let rises = |x: i64| [(x - at).abs(), (x - at).max(0), (at - x).max(0)];
            let next = |x: usize| match kind {
                3 => least(0, x),
                4 => least(x, 79),
                5 => least(x.saturating_sub(2), x + 1),
                _ => table[x] + rises(x as i64)[kind],
            };
            table = (0..80).map(next).collect();
        }
        assert!((25..60).all(|x| f.value_at(x) == table[x as usize]));
        assert_eq!(f.min(), *table.iter().min().unwrap());
        assert_eq!(
            f.argmin().0.unwrap_or(0) as usize,
            table.iter().position(|&y| y == f.min()).unwrap()
        );
    }
}

#[test]
fn masks_are_folded_over_their_parts() {
    for (bits, mut random) in rounds(20, 5) {
        let values = random.vec(1 << bits, -9..9i32);
        let (mut below, mut above) = (values.clone(), values.clone());
        fold_over_subsets::<Sum<i32>>(&mut below);
        fold_over_supersets::<Max<i32>>(&mut above);
        for mask in 0..values.len() {
            assert!(submasks(mask).eq((0..=mask).rev().filter(|part| part & mask == *part)));
            assert_eq!(below[mask], submasks(mask).map(|part| values[part]).sum());
            assert_eq!(
                Some(above[mask]),
                (0..values.len()).filter(|all| all & mask == mask).map(|all| values[all]).max()
            );
        }
        unfold_over_subsets::<Sum<i32>>(&mut below);
        assert_eq!(below, values);
    }
}

#[test]
fn no_tour_is_shorter() {
    for (n, mut random) in rounds(200, 4) {
        let (n, costs) = (n + 2, random.vec(36, -3..9));
        let road = |a: usize, b: usize| Some(costs[a * 6 + b]).filter(|&cost| cost < 6);
        let cost = |order: &[usize]| {
            (0..n).map(|i| road(order[i], order[(i + 1) % n])).sum::<Option<i32>>()
        };
        let mut order: Vec<_> = (0..n).collect();
        let mut all = vec![cost(&order)];
        while next_permutation(&mut order[1..]) {
            all.push(cost(&order));
        }
        let found = shortest_tour(n, road);
        assert_eq!(found.as_ref().map(|tour| tour.0), all.into_iter().flatten().min());
        assert!(found.map_or(true, |(total, order)| cost(&order) == Some(total)));
    }
    assert_eq!(shortest_tour::<u8>(1, |_, _| None), Some((0, vec![0])));
}

#[test]
fn a_knapsack_tries_every_count() {
    for (n, mut random) in rounds(300, 5) {
        let items: Vec<(usize, i64, usize)> = (0..n)
            .map(|_| (random.range(0..6), random.range(-2..9), random.range(0..12)))
            .collect();
        let capacity = random.range(0..100);
        let mut best = vec![0; capacity + 1];
        for &(weight, value, copies) in &items {
            let with = |room: usize| {
                (0..=copies)
                    .filter_map(|k| Some(best[room.checked_sub(k * weight)?] + k as i64 * value))
                    .max()
            };
            best = (0..=capacity).filter_map(with).collect();
        }
        assert_eq!(knapsack(capacity, items), best);
    }
}

#[test]
fn common_subsequences_are_as_long_as_the_table_says() {
    for (n, mut random) in rounds(100, 9) {
        let [a, b] = [n * n * 2, random.range(0..90)].map(|len| random.vec(len, 0..=n as u8));
        let mut row = vec![0; b.len() + 1];
        for x in &a {
            let above = row.clone();
            (0..b.len()).for_each(|j| {
                row[j + 1] = row[j].max(above[j + 1]).max(above[j] + usize::from(*x == b[j]))
            });
        }
        let pairs = longest_common_subsequence(&a, &b);
        assert_eq!([lcs_length(&a, &b), pairs.len()], [row[b.len()]; 2]);
        assert!(
            pairs.iter().all(|&(i, j)| a[i] == b[j])
                && pairs.windows(2).all(|w| w[0].0 < w[1].0 && w[0].1 < w[1].1)
        );
    }
}

#[test]
fn digits_are_counted_as_by_listing() {
    let digits = |n: u32| -> Vec<u8> { n.to_string().bytes().map(|digit| digit - b'0').collect() };
    let step = |state: &u8, digit: u8| (digit != 7).then_some((state * 2 + digit + 1) % 5);
    for limit in (0..120).chain([700, 999, 1000, 2071]) {
        let mut expected = std::collections::BTreeMap::new();
        for state in (1..=limit)
            .filter_map(|n| digits(n).into_iter().try_fold(0, |state, digit| step(&state, digit)))
        {
            *expected.entry(state).or_insert(0u32) += 1;
        }
        assert_eq!(digit_dp(&digits(limit), 10, 0, step), expected);
    }
}

#[test]
fn grundy_numbers_are_least_excluded() {
    for (n, mut random) in rounds(40, 9) {
        let moves: Vec<Vec<usize>> =
            (0..n * 12).map(|at| random.vec(at * (n % 4), 0..at.max(1))).collect();
        let values = grundy_numbers(moves.len(), |at| moves[at].clone());
        for (value, moves) in values.iter().zip(&moves) {
            assert_eq!(Some(*value), (0..).find(|&x| moves.iter().all(|&to| values[to] != x)));
        }
    }
    assert!(grundy_numbers(70, |pile| 0..pile).into_iter().eq(0..70));
}
