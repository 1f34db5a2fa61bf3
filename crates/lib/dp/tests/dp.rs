//! Each count against listing the things counted.

use algo_dp::*;
use algo_modint::{Mod1000000007, ModInt};
use algo_random::{Random, Rng};
use algo_search::{explore, for_each_sequence};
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
fn tilings_from(covered: u64, height: usize, width: usize) -> u64 {
    let first = covered.trailing_ones() as usize;
    if first == height * width {
        return 1;
    }
    let others =
        [(first % width + 1 < width, first + 1), (first / width + 1 < height, first + width)];
    let free = others.into_iter().filter(|&(inside, other)| inside && covered & (1 << other) == 0);
    free.map(|(_, other)| tilings_from(covered | 1 << first | 1 << other, height, width)).sum()
}

#[test]
fn tilings_are_counted() {
    for (height, width) in (0..=6).flat_map(|height| (0..=7).map(move |width| (height, width))) {
        assert_eq!(domino_tilings::<u64>(height, width), tilings_from(0, height, width));
    }
}

#[test]
fn colourings_are_counted_for_any_number_of_colours() {
    for (colours, most_cells) in [(0, 9), (1, 9), (2, 36), (3, 20), (4, 12), (5, 9), (7, 6)] {
        let sizes = (0..=6).flat_map(|m| (0..=6).map(move |n| (m, n)));
        for (m, n) in sizes.filter(|(m, n)| m * n <= most_cells) {
            let differs = |cells: &[usize], colour| {
                let i = cells.len();
                (i % n == 0 || cells[i - 1] != colour) && (i < n || cells[i - n] != colour)
            };
            let mut count = 0;
            for_each_sequence(m * n, colours, differs, |_| count += 1);
            assert_eq!(grid_colourings::<u64>(m as u64, n as u64, colours), count);
        }
    }
    // Two rows have k(k - 1) first columns, and k² - 3k + 3 ways to go on from each.
    let k = Mod1000000007::new(usize::MAX);
    let expected = k * (k - 1) * (k * k - k * 3 + 3).pow(u64::MAX - 1);
    assert_eq!(grid_colourings::<Mod1000000007>(u64::MAX, 2, usize::MAX), expected);
}

#[test]
fn merged_states_count_as_all_columns_do() {
    for (rows, colours) in [(7, 3), (5, 4), (4, 6)] {
        let mut columns = Vec::new();
        let differs = |above: &[usize], colour| above.last() != Some(&colour);
        for_each_sequence(rows, colours, differs, |column| columns.push(column.to_vec()));
        let (one, mut graph) = (Mod1000000007::new(1), Transitions::new(columns.len()));
        for (from, left) in columns.iter().enumerate() {
            let fits = |&to: &usize| left.iter().zip(&columns[to]).all(|(a, b)| a != b);
            (0..columns.len()).filter(fits).for_each(|to| graph.add(from, to, one));
        }
        let total: Mod1000000007 = graph.walks_by_steps(&vec![one; columns.len()], 7).iter().sum();
        assert_eq!(total, grid_colourings(rows as u64, 8, colours));
    }
}

#[test]
fn long_grids_match_the_table() {
    let table = include_str!("grid-colourings.tsv");
    assert_eq!(table.lines().count(), 17);
    for line in table.lines().skip(1) {
        let row: Vec<u64> = line.split('\t').map(|field| field.parse().unwrap()).collect();
        assert_eq!(grid_colourings::<Mod1000000007>(row[0], row[1], 3), row[2].into(), "{line}");
    }
}

#[test]
#[should_panic(expected = "too many states for 9 rows")]
fn too_many_states_are_refused() {
    grid_colourings::<Mod1000000007>(9, 9, 4);
}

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
        let fewest = algo_search::fewest_moves(a.clone(), 5, edits, |word| *word == b);
        assert_eq!(Some(edit_distance(&a, &b)), fewest);
    }
}
