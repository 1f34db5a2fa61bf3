//! Each search against a plain enumeration.

use algo_random::{Random, Rng};
use algo_search::*;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

#[test]
fn explore_visits_every_move_sequence_once() {
    for depth in 0..8 {
        let mut visited = Vec::new();
        explore(&1u32, depth, |&x| [2 * x, 2 * x + 1], |&x| visited.push(x));
        visited.sort();
        assert!(visited.into_iter().eq(1..2 << depth));
    }
}

#[test]
fn sequences_are_the_allowed_ones_in_order() {
    let mut random = Rng::new(1);
    for _ in 0..300 {
        let (len, symbols): (usize, usize) = (random.range(0..=5), random.range(0..=4));
        let banned: Vec<u8> = random.vec(20, 0..4);
        let allowed = |prefix: &[usize], next| banned[prefix.iter().sum::<usize>() + next] != 0;
        let digits = |code: usize| -> Vec<usize> {
            (0..len).rev().map(|i| code / symbols.pow(i as u32) % symbols).collect()
        };
        let expected = (0..symbols.pow(len as u32)).map(digits);
        let mut found = Vec::new();
        for_each_sequence(len, symbols, allowed, |sequence| found.push(sequence.to_vec()));
        assert!(expected.filter(|s| (0..len).all(|i| allowed(&s[..i], s[i]))).eq(found));
    }
}

#[test]
fn a_goal_is_found_at_the_first_depth_that_reaches_it() {
    let mut random = Rng::new(2);
    for _ in 0..300 {
        let n: usize = random.range(1..=7);
        let next: Vec<Vec<usize>> = (0..n).map(|_| random.vec(2, 0..n)).collect();
        let (goal, limit) = (random.range(0..n), *random.pick(&[0, 1, 2, 3, usize::MAX]));
        let expected = (0..=limit.min(n)).find(|&depth| {
            let mut reached = false;
            explore(&0, depth, |&v| next[v].clone(), |&v| reached |= v == goal);
            reached
        });
        let fewest = state_bfs([0], |&v| next[v].clone(), |&v| v == goal).distance(&goal);
        assert_eq!(fewest.filter(|&moves| moves <= limit), expected);
    }
}

#[test]
fn binary_search_agrees_with_a_scan() {
    let ends = [i8::MIN, -127, -3, -1, 0, 1, 2, 126, i8::MAX];
    let bounds = || ends.iter().flat_map(|&end| [Included(end), Excluded(end), Unbounded]);
    for range in bounds().flat_map(|low| bounds().map(move |high| (low, high))) {
        let within: Vec<i8> = (i8::MIN..=i8::MAX).filter(|x| range.contains(x)).collect();
        for edge in -129..=128 {
            let above = |x: i8| {
                assert!(range.contains(&x));
                i32::from(x) >= edge
            };
            assert_eq!(first_true(range, above), within.iter().copied().find(|&x| above(x)));
            let last = within.iter().copied().rfind(|&x| !above(x));
            assert_eq!(last_true(range, |x| !above(x)), last);
        }
    }
    assert_eq!(first_true(0..=u128::MAX, |x| x == u128::MAX), Some(u128::MAX));
}

#[test]
fn binary_search_makes_few_calls_and_stays_near_the_answer() {
    for (low, high) in [(0i64, 0), (1, 16), (-7, 1000), (i64::MIN + 1, i64::MAX - 2)] {
        let most = 1 + u64::BITS - high.abs_diff(low).leading_zeros();
        for edge in [low, low / 3, high / 3, high - 1, high].map(|edge| edge.clamp(low, high)) {
            let mut calls = 0;
            let found = first_true(low..=high, |x| {
                calls += 1;
                x >= edge
            });
            assert!(found == Some(edge) && calls <= most, "{calls} calls for {edge}");
        }
    }
    for edge in (-300..300i64).chain([-1 << 40, 1 << 40]) {
        let above = |x: i64| {
            assert!(x.abs() <= 2 * edge.abs() + 4, "{x} is far from {edge}");
            x >= edge
        };
        assert_eq!(first_true(.., above), Some(edge));
        assert_eq!(first_true(..1 << 60, above), Some(edge));
        assert_eq!(first_true(0.., above), Some(edge.max(0)));
    }
}

#[test]
fn real_search_is_exact_at_any_scale() {
    for edge in [-1e300, -2.5, -1e-300, 0.0, 1e-310, 0.1, 1e300] {
        assert_eq!(first_true_real(f64::MIN..=f64::MAX, |x| x >= edge), Some(edge));
    }
    assert_eq!(first_true_real(1.0..=2.0, |_| true), Some(1.0));
    assert_eq!(first_true_real(1.0..=2.0, |_| false), None);
    assert_eq!(first_true_real(2.0..=1.0, |_| true), None);
}
