// Bundled by pasteup from crates/solutions/boj/9249/main.rs

// Longest common substring: run the second string through the suffix automaton of the first. Where
// a letter has no move, follow links to shorter suffixes. O(26 N).

use algo::io::Input;
use algo::string::SuffixAutomaton;

fn main() {
    let mut input = Input::stdin();
    let (a, b) = (input.word(), input.word());
    let (found, _) = SuffixAutomaton::new(&a).longest_common_substring(&b);
    println!("{}\n{}", found.len(), String::from_utf8_lossy(&a[found]));
}

#[allow(warnings)]
pub mod algo {
pub mod io { // Fast typed input and buffered output.
mod input { // Words, numbers and lines from a stream.
use super::window::Window;
use std::io::Read;
use std::rc::Rc;

pub struct Input<'a> {
    window: Rc<Window>,
    source: Option<Box<dyn Read + 'a>>,
}

impl<'a> Input<'a> {
    #[inline]
    pub fn stdin() -> Self {
        Self { window: Window::of_stdin(), source: None }
    }

    #[track_caller]
    pub fn word(&mut self) -> Vec<u8> {
        let word = self.next_word();
        assert!(!word.is_empty(), "expected a word, found the end of input");
        word.to_vec()
    }

    fn scan(&mut self, mut offset: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
            let is_passed = |bytes: &[u8]| bytes.iter().fold(true, |all, &byte| all & !stop(byte));
            while self.rest().get(offset..offset + 16).is_some_and(is_passed) {
                offset += 16;
            }
            let unseen = &self.rest()[offset..];
            if let Some(found) = unseen.iter().position(|&byte| stop(byte)) {
                return offset + found;
            }
            offset += unseen.len();
            let refilled = match &mut self.source {
                Some(source) => self.window.refill(source),
                None => self.window.refill_from_stdin(),
            };
            if !refilled {
                return offset;
            }
        }
    }

    #[inline(always)]
    fn rest(&self) -> &[u8] {
        // SAFETY: each caller is done with the bytes before it, or other code, reads again.
        unsafe { self.window.rest() }
    }

    fn take(&mut self, len: usize) -> &[u8] {
        let taken = &self.rest()[..len];
        self.window.consume(len);
        taken
    }

    fn next_word(&mut self) -> &[u8] {
        let start = self.scan(0, |byte| byte > b' ');
        let end = self.scan(start, |byte| byte <= b' ');
        &self.take(end)[start..]
    }
}
}
mod window { // The bytes that were read ahead of a stream.
use std::cell::UnsafeCell;
use std::io::{ErrorKind, Read};
use std::mem::ManuallyDrop;
use std::rc::Rc;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

const BLOCK: usize = 1 << 16;

pub(super) static BEFORE_WAITING: OnceLock<fn()> = OnceLock::new();

#[derive(Default)]
pub(super) struct Window {
    bytes: UnsafeCell<Vec<u8>>,
    cursor: AtomicUsize,
}

impl Window {
    #[inline]
    pub fn of_stdin() -> Rc<Self> {
        thread_local!(static OWN: ManuallyDrop<Rc<Window>> = Default::default());
        OWN.with(|own| Rc::clone(own))
    }

    #[inline(always)]
    pub unsafe fn bytes(&self) -> &[u8] {
        unsafe { &*self.bytes.get() }
    }

    #[inline(always)]
    pub unsafe fn rest(&self) -> &[u8] {
        unsafe { &self.bytes()[self.cursor()..] }
    }

    #[inline(always)]
    pub fn cursor(&self) -> usize {
        self.cursor.load(Relaxed)
    }

    #[inline(always)]
    pub fn move_to(&self, cursor: usize) {
        self.cursor.store(cursor, Relaxed);
    }

    pub fn consume(&self, len: usize) {
        self.move_to(self.cursor() + len);
    }

    pub fn refill(&self, source: &mut dyn Read) -> bool {
        // SAFETY: no borrow of the bytes outlasts a refill, and `source` cannot reach this window.
        let bytes = unsafe { &mut *self.bytes.get() };
        bytes.drain(..self.cursor.swap(0, Relaxed));
        let kept = bytes.len();
        let start = if bytes.capacity() == 0 { 1 } else { kept };
        bytes.resize(start + bytes.capacity().clamp(1024, BLOCK), b'\n');
        let added = loop {
            match source.read(&mut bytes[start..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.expect("cannot read"),
            }
        };
        bytes.truncate(start + added);
        start + added > kept
    }

    pub fn refill_from_stdin(&self) -> bool {
        static LAST_USED: Mutex<AtomicPtr<Window>> =
            Mutex::new(AtomicPtr::new(std::ptr::null_mut()));
        if let Some(flush) = BEFORE_WAITING.get() {
            flush();
        }
        let last_used = LAST_USED.lock().unwrap();
        // SAFETY: the windows of standard input are never freed, and are refilled only under this lock.
        unsafe {
            let last = last_used.swap(self as *const _ as _, Relaxed).as_ref();
            if let Some(last) = last.filter(|&last| !std::ptr::eq(last, self)) {
                let left = &last.bytes()[last.cursor.swap(last.bytes().len(), Relaxed)..];
                if !left.is_empty() {
                    (*self.bytes.get()).extend(left);
                    return true;
                }
            }
        }
        self.refill(&mut std::io::stdin())
    }
}
}

pub use input::Input;
}

pub mod string { // String algorithms.
mod suffix_automaton { // The smallest automaton of a text's substrings.
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
struct State {
    len: u32,
    first_end: u32,
    link: u32,
}

#[derive(Clone, Debug)]
pub struct SuffixAutomaton {
    columns: [Option<u8>; 256],
    width: usize,
    moves: Vec<u32>,
    states: Vec<State>,
}

impl SuffixAutomaton {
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

    pub fn next(&self, state: usize, byte: u8) -> Option<usize> {
        assert!(state < self.states.len(), "there is no state {state}");
        let target = self.moves[state * self.width + usize::from(self.columns[byte as usize]?)];
        (target != 0).then_some(target as usize)
    }

    #[track_caller]
    pub fn link(&self, state: usize) -> Option<usize> {
        (state != 0).then_some(self.states[state].link as usize)
    }

    #[track_caller]
    pub fn longest(&self, state: usize) -> Range<usize> {
        let State { len, first_end, .. } = self.states[state];
        (first_end - len) as usize..first_end as usize
    }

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
}

pub use suffix_automaton::SuffixAutomaton;
}
}
