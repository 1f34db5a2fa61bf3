//! The smallest automaton of a text's substrings.
//!
//! Verified by `boj/9249`.
//!
//! ```
//! let automaton = algo_string::SuffixAutomaton::new(b"banana");
//! assert_eq!(automaton.occurrences()[automaton.find(b"ana").unwrap()], 2);
//! assert_eq!(automaton.distinct_substrings(), 15);
//! assert_eq!(automaton.longest_common_substring(b"canal"), (1..4, 1..4));
//! ```

use std::ops::Range;

#[derive(Clone, Copy, Debug)]
struct State {
    /// The length of its longest string, and where its strings first end in the text.
    len: u32,
    first_end: u32,
    link: u32,
}

/// A state for each set of substrings that end at the same places, fewer than 2n in all. State 0
/// is the empty string.
///
/// It takes O(nσ) time and memory for σ different bytes. Methods take O(1) unless they say
/// otherwise, and panic on a state that does not exist.
#[doc(alias = "SAM")]
#[doc(alias = "DAWG")]
#[doc(alias = "longest common substring")]
#[doc(alias = "접미사 오토마톤")]
#[doc(alias = "최장 공통 부분 문자열")]
#[derive(Clone, Debug)]
pub struct SuffixAutomaton {
    /// Each byte's column in `moves`, if the text has it.
    columns: [Option<u8>; 256],
    width: usize,
    /// A row for each state, with 0 for no move.
    moves: Vec<u32>,
    states: Vec<State>,
}

impl SuffixAutomaton {
    /// Builds the automaton of `text`.
    #[track_caller]
    pub fn new(text: &(impl AsRef<[u8]> + ?Sized)) -> Self {
        let text = text.as_ref();
        assert!(text.len() < 1 << 31, "the text is too long");
        let (mut columns, mut width) = ([None; 256], 0);
        let mut column_of = |&byte: &u8| {
            width += usize::from(columns[byte as usize].is_none());
            *columns[byte as usize].get_or_insert((width - 1) as u8)
        };
        let letters: Vec<u8> = text.iter().map(&mut column_of).collect();
        let states = vec![State { len: 0, first_end: 0, link: 0 }];
        let mut automaton =
            Self { columns, width, moves: vec![0; (2 * text.len() + 1) * width], states };
        letters.into_iter().fold(0, |last, letter| automaton.extend(last, letter.into()));
        automaton
    }

    /// Adds a letter to the text, whose state is `last`, and returns the new text's state.
    fn extend(&mut self, last: usize, letter: usize) -> usize {
        let (new, len, width) = (self.states.len(), self.states[last].len + 1, self.width);
        self.states.push(State { len, first_end: len, link: 0 });
        let Some(from) = self.redirect(last, letter, 0, new) else { return new };
        let target = self.moves[from * width + letter] as usize;
        let len = self.states[from].len + 1;
        if self.states[target].len > len {
            // Only the shorter strings of `target` now end here too: they get a state of their own.
            self.states.push(State { len, ..self.states[target] });
            self.moves.copy_within(target * width..(target + 1) * width, (new + 1) * width);
            self.redirect(from, letter, target, new + 1);
            self.states[target].link = new as u32 + 1;
        }
        self.states[new].link = self.moves[from * width + letter];
        new
    }

    /// Follows links from `state` while its move is `old`, and makes that `new`. Returns the first
    /// state with another move.
    fn redirect(
        &mut self,
        mut state: usize,
        letter: usize,
        old: usize,
        new: usize,
    ) -> Option<usize> {
        while self.moves[state * self.width + letter] as usize == old {
            self.moves[state * self.width + letter] = new as u32;
            state = self.link(state)?;
        }
        Some(state)
    }

    /// Counts the states.
    pub fn state_count(&self) -> usize {
        self.states.len()
    }

    /// Returns the state after `byte`, if that still spells a substring.
    pub fn next(&self, state: usize, byte: u8) -> Option<usize> {
        assert!(state < self.states.len(), "there is no state {state}");
        let target = self.moves[state * self.width + usize::from(self.columns[byte as usize]?)];
        (target != 0).then_some(target as usize)
    }

    /// Returns the state of the longest suffix that ends in more places, unless `state` is 0.
    #[track_caller]
    pub fn link(&self, state: usize) -> Option<usize> {
        (state != 0).then_some(self.states[state].link as usize)
    }

    /// Returns where the longest string of `state` first stands in the text.
    #[track_caller]
    pub fn longest(&self, state: usize) -> Range<usize> {
        let State { len, first_end, .. } = self.states[state];
        (first_end - len) as usize..first_end as usize
    }

    /// Returns the state of `pattern`, if it is a substring, in O(its length).
    pub fn find(&self, pattern: &(impl AsRef<[u8]> + ?Sized)) -> Option<usize> {
        let pattern = pattern.as_ref();
        pattern.iter().try_fold(0, |state, &byte| self.next(state, byte))
    }

    /// Counts the different non-empty substrings, in O(n).
    pub fn distinct_substrings(&self) -> u64 {
        self.states
            .iter()
            .map(|state| u64::from(state.len - self.states[state.link as usize].len))
            .sum()
    }

    /// Returns how often the strings of each state occur, in O(n log n).
    pub fn occurrences(&self) -> Vec<usize> {
        let mut counts: Vec<usize> =
            self.states.iter().map(|state| (state.len == state.first_end).into()).collect();
        let mut order: Vec<usize> = (1..counts.len()).collect();
        order.sort_unstable_by_key(|&state| self.states[state].len);
        order
            .into_iter()
            .rev()
            .for_each(|state| counts[self.states[state].link as usize] += counts[state]);
        counts
    }

    /// Returns where a longest common substring stands in the text and in `other`, in O(its length).
    #[track_caller]
    pub fn longest_common_substring(
        &self,
        other: &(impl AsRef<[u8]> + ?Sized),
    ) -> (Range<usize>, Range<usize>) {
        let other = other.as_ref();
        let (mut state, mut len, mut best) = (0, 0, (0..0, 0..0));
        for (i, &byte) in other.iter().enumerate() {
            while state != 0 && self.next(state, byte).is_none() {
                state = self.states[state].link as usize;
                len = self.states[state].len as usize;
            }
            (state, len) = self.next(state, byte).map_or((0, 0), |next| (next, len + 1));
            if len > best.0.len() {
                let end = self.longest(state).end;
                best = (end - len..end, i + 1 - len..i + 1);
            }
        }
        best
    }
}
