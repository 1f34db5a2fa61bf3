//! Each count against listing the things counted.

use algo_dp::*;
use algo_modint::ModInt;
use algo_random::{Random, Rng};
use algo_search::explore;
use std::cell::Cell;

#[test]
fn a_memo_works_out_each_value_once() {
    fn plain(n: u64, salt: u64) -> u64 {
        if n == 0 { salt } else { plain(n / 2, salt) + plain(n / 3, salt) * 2 + n % 5 }
    }
    let mut random = Rng::new(1);
    let (salt, calls) = (random.range(0..100), Cell::new(0));
    let mut memo = Memo::new(|f, n: u64| {
        calls.set(calls.get() + 1);
        if n == 0 { salt } else { f(n / 2) + f(n / 3) * 2 + n % 5 }
    });
    for n in random.permutation(300) {
        assert_eq!(memo.get(n as u64), plain(n as u64, salt));
    }
    assert_eq!(calls.get(), 300);
}

#[test]
fn all_three_methods_count_the_walks() {
    type Mint = ModInt<7>;
    let mut random = Rng::new(2);
    for round in 0..300 {
        let (states, steps) = (round % 6, random.range(0..6));
        let mut graph = Transitions::new(states);
        let mut next = vec![Vec::new(); states];
        for _ in 0..random.range(0..=2 * states) {
            let [from, to, ways] = [states, states, 3].map(|end| random.range(0..end));
            graph.add(from, to, Mint::new(ways));
            next[from].extend(vec![to; ways]);
        }
        let [start, end] = [(); 2].map(|()| -> Vec<Mint> {
            (0..states).map(|_| Mint::new(random.range(0..7))).collect()
        });
        let mut expected = vec![Mint::new(0); states];
        for (first, &ways) in start.iter().enumerate() {
            let step =
                |&(at, taken): &(usize, u64)| next[at].iter().map(move |&to| (to, taken + 1));
            explore(&(first, 0), steps as usize, step, |&(at, taken)| {
                expected[at] += ways * u8::from(taken == steps);
            });
        }
        assert_eq!(graph.walks_by_steps(&start, steps), expected);
        assert_eq!(graph.walks_by_power(&start, steps), expected);
        for (steps, counts) in [(steps, expected), (!0, graph.walks_by_power(&start, !0))] {
            let total = counts.iter().zip(&end).map(|(&count, times)| count * times).sum();
            assert_eq!(graph.walks_by_recurrence(&start, &end, steps), total);
        }
    }
}

/// Covers the first free cell in both ways.
#[test]
fn the_edit_distance_is_the_fewest_edits() {
    let edits = |word: &Vec<u8>| {
        let mut edited = Vec::new();
        for start in 0..=word.len() {
            for end in start..=word.len().min(start + 1) {
                let pieces: [&[u8]; 3] = [&[], &[0], &[1]];
                edited.extend(pieces.map(|piece| [&word[..start], piece, &word[end..]].concat()));
            }
        }
        edited
    };
    let mut random = Rng::new(1);
    for round in 0..108 {
        let (a, b): (Vec<u8>, Vec<u8>) =
            (random.vec(round % 6, 0..2), random.vec(round / 18, 0..2));
        let fewest = algo_search::state_bfs([a.clone()], edits, |word| *word == b).distance(&b);
        assert_eq!(Some(edit_distance(&a, &b)), fewest);
    }
}
