//! Searching for a simpler list of choices that still fails.
//!
//! The generator takes each number modulo its bound, and 0 once the list has run out, so every list
//! gives a valid input. Sizes tend to be chosen first, and their contents later.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::common::cache::digest;

const MAX_ATTEMPTS: usize = 10_000;
const MAX_TIME: Duration = Duration::from_secs(30);

/// How many of the first choices may be sizes, and how often new contents are drawn for a smaller one.
const SIZES: usize = 4;
const REDRAWS: usize = 60;

/// `attempt(candidate, best)` returns the choices that were really made, if they are simpler than
/// `best` and fail too.
pub(super) fn shrink(
    best: Vec<u64>,
    attempt: impl FnMut(&[u64], &[u64]) -> Option<Vec<u64>>,
) -> Vec<u64> {
    let mut search = Search { best, attempt, tried: HashSet::new(), start: Instant::now() };
    loop {
        let before = search.best.clone();
        search.lower_sizes();
        search.delete_runs();
        search.lower_equal_choices();
        search.lower_each();
        if search.best == before || search.is_spent() {
            return search.best;
        }
    }
}

struct Search<F> {
    best: Vec<u64>,
    attempt: F,
    /// The digests of the candidates so far.
    tried: HashSet<String>,
    start: Instant,
}

impl<F: FnMut(&[u64], &[u64]) -> Option<Vec<u64>>> Search<F> {
    fn is_spent(&self) -> bool {
        self.tried.len() >= MAX_ATTEMPTS || self.start.elapsed() > MAX_TIME
    }

    /// Tries the best list as `edit` changes it.
    fn improves(&mut self, edit: impl FnOnce(&mut Vec<u64>)) -> bool {
        if self.is_spent() {
            return false;
        }
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        // An empty list would ask the generator for its own choices.
        if candidate == self.best || candidate.is_empty() {
            return false;
        }
        if !self.tried.insert(digest(candidate.iter().map(|choice| choice.to_le_bytes()))) {
            return false;
        }
        (self.attempt)(&candidate, &self.best).map(|made| self.best = made).is_some()
    }

    /// A smaller size gives the choices after it new meanings, so they are tried from several
    /// starting points, and then drawn afresh.
    fn lower_sizes(&mut self) {
        for index in 0..SIZES {
            while let Some(&size @ 1..) = self.best.get(index) {
                let mut smaller = vec![0, 1, 2, 3, size / 4, size / 2, size - 1 - size / 8];
                smaller.retain(|&smaller| smaller < size);
                smaller.sort_unstable();
                smaller.dedup();
                let length = self.best.len();
                let mut tries =
                    smaller.iter().flat_map(|&size| (0..REDRAWS).map(move |round| (size, round)));
                let found = tries.any(|(size, round)| {
                    let salt = self.tried.len() as u64;
                    self.improves(|choices| {
                        choices[index] = size;
                        let contents = &mut choices[index + 1..];
                        if round < REDRAWS / 3 {
                            contents.rotate_left(round * (length - index - 1) / (REDRAWS / 3));
                        } else {
                            let fresh =
                                (0u64..).map(|place| xxh3_64_with_seed(&place.to_le_bytes(), salt));
                            contents
                                .iter_mut()
                                .zip(fresh)
                                .for_each(|(choice, fresh)| *choice = fresh);
                        }
                    })
                });
                if !found {
                    break;
                }
            }
        }
    }

    /// Takes out or zeroes runs of choices. A short run may be one item of a list, whose size must
    /// then fall with it.
    fn delete_runs(&mut self) {
        let halves = std::iter::successors(Some(self.best.len() / 2), |length| Some(length / 2));
        for length in halves.take_while(|&length| length > 4).chain([4, 3, 2, 1]) {
            let mut start = 0;
            while start + length <= self.best.len() && !self.is_spent() {
                let run = start..start + length;
                let mut sizes =
                    (0..start.min(SIZES)).chain(start.checked_sub(1).filter(|&last| last >= SIZES));
                let deleted = sizes.any(|size| {
                    self.improves(|choices| {
                        if choices[size] > 0 {
                            choices[size] -=
                                if length > 4 { choices[size].min(length as u64) } else { 1 };
                            choices.drain(run.clone());
                        }
                    })
                }) || self.improves(|choices| drop(choices.drain(run.clone())));
                if !deleted {
                    self.improves(|choices| choices[run].fill(0));
                    start += if length > 4 { length } else { 1 };
                }
            }
        }
    }

    /// A fault that needs two equal values survives only if they fall together.
    fn lower_equal_choices(&mut self) {
        let mut index = 0;
        while index < self.best.len() && !self.is_spent() {
            if self.best[index + 1..].contains(&self.best[index]) {
                self.lower(index, |choices, value| {
                    let old = choices[index];
                    choices[index..]
                        .iter_mut()
                        .filter(|choice| **choice == old)
                        .for_each(|choice| *choice = value);
                });
            }
            index += 1;
        }
    }

    fn lower_each(&mut self) {
        let mut index = 0;
        while index < self.best.len() {
            self.lower(index, |choices, value| choices[index] = value);
            index += 1;
        }
    }

    /// Halves its way to the least value that `set` can give the choice at `index`.
    fn lower(&mut self, index: usize, set: impl Fn(&mut [u64], u64)) {
        let mut least = 0;
        while let Some(&now) = self.best.get(index).filter(|&&now| now > least) {
            let value = if least == 0 { 0 } else { least + (now - least) / 2 };
            if !self.improves(|choices| set(choices, value)) {
                least = value + 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shrinks a list of up to 50 numbers below 1000, on which `fails`.
    fn smallest(start: &[u64], fails: fn(&[u64]) -> bool) -> Vec<u64> {
        let choices = [&[start.len() as u64], start].concat();
        let best = shrink(choices, |candidate, best| {
            let length = candidate[0] % 51;
            let items =
                (1..=length as usize).map(|index| candidate.get(index).unwrap_or(&0) % 1000);
            let made: Vec<u64> = [length].into_iter().chain(items).collect();
            (made.as_slice() < best && fails(&made[1..])).then_some(made)
        });
        best[1..].to_vec()
    }

    #[test]
    fn finds_the_smallest_failing_list() {
        let start: Vec<u64> = (0..40).map(|index| index * 377 % 1000).chain([754, 5]).collect();
        assert_eq!(smallest(&start, |items| items.iter().any(|&item| item >= 900)), [900]);
        assert_eq!(smallest(&start, |items| !items.is_sorted()), [1, 0]);
        let repeats = |items: &[u64]| {
            (1..items.len()).any(|end| items[end] > 500 && items[..end].contains(&items[end]))
        };
        assert_eq!(smallest(&start, repeats), [501, 501]);
    }
}
