// Bundled by pasteup from crates/solutions/boj/3763/main.rs

// Sudoku: a letter in a cell covers four things: that cell, and that letter in its row, its column
// and its box. Each must be covered exactly once. Dancing links always branch on the thing with the
// fewest options left. Exponential at worst.

use algo::io::input;
use algo::search::ExactCover;

fn main() {
    input! { mut board: [Bytes; 16] }
    let (mut puzzle, mut options) = (ExactCover::new(4 * 256, 0), Vec::new());
    for (row, column) in (0..256).map(|cell| (cell / 16, cell % 16)) {
        for (i, letter) in (b'A'..=b'P')
            .enumerate()
            .filter(|(_, letter)| [b'-', *letter].contains(&board[row][column]))
        {
            let square = row / 4 * 4 + column / 4;
            puzzle.add_option([
                16 * row + column,
                16 * (16 + row) + i,
                16 * (32 + column) + i,
                16 * (48 + square) + i,
            ]);
            options.push((row, column, letter));
        }
    }
    for (row, column, letter) in puzzle.solve().unwrap().into_iter().map(|option| options[option]) {
        board[row][column] = letter;
    }
    println!("{}", String::from_utf8_lossy(&board.join(&b'\n')));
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
mod macros { // Reading by declaration, in proconio's grammar.
macro_rules! input {
    (@$from:ident) => {};
    (@$from:ident mut $name:tt: $($rest:tt)*) => { crate::algo::io::input!(@$from [mut $name] = $($rest)*); };
    (@$from:ident $name:tt: $($rest:tt)*) => { $crate::input!(@$from [$name] = $($rest)*); };
    (@$from:ident [$($name:tt)*] = $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = crate::algo::io::read_value!(@$from $kind);
        crate::algo::io::input!(@$from $($($rest)*)?);
    };
    (@$from:ident [$($name:tt)*] = $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@$from [$($name)*] = $kind, $($($rest)*)?);
    };
    (@$($rest:tt)*) => { ::std::compile_error!("write `name: type`, with commas between"); };
    (from $source:expr, $($rest:tt)*) => {
        let from = &mut $source;
        crate::algo::io::input!(@from $($rest)*);
    };
    ($($rest:tt)*) => { crate::algo::io::input!(from crate::algo::io::Input::stdin(), $($rest)*); };
}
pub(crate) mod __input { pub(crate) use input; }

macro_rules! read_value {
    (@$from:ident Usize1) => { $from.read::<usize>().checked_sub(1).expect("expected an index from 1, found 0") };
    (@$from:ident Isize1) => { $from.read::<isize>() - 1 };
    (@$from:ident Chars) => { $from.chars() };
    (@$from:ident Bytes) => { $from.word() };
    (@$from:ident [$kind:tt; $len:expr]) => {{
        let len = $len;
        (0..len).map(|_| crate::algo::io::read_value!(@$from $kind)).collect::<::std::vec::Vec<_>>()
    }};
    (@$from:ident [$kind:tt]) => { $crate::read_value!(@$from [$kind; $from.read::<usize>()]) };
    (@$from:ident [$kind:ty; $len:expr]) => { $crate::read_value!(@$from [$kind; $len]) };
    (@$from:ident ($($kind:tt),* $(,)?)) => { ($($crate::read_value!(@$from $kind),)*) };
    (@$from:ident ($($rest:tt)*)) => { $crate::read_value!(@$from {} $($rest)*,) };
    // In a tuple, each type of several tokens is made one.
    (@$from:ident {$($kind:tt)*} $(,)?) => { $crate::read_value!(@$from ($($kind),*)) };
    (@$from:ident {$($kind:tt)*} $next:tt, $($rest:tt)*) => { $crate::read_value!(@$from {$($kind)* $next} $($rest)*) };
    (@$from:ident {$($kind:tt)*} $next:ty, $($rest:tt)*) => { $crate::read_value!(@$from {$($kind)* $next} $($rest)*) };
    (@$from:ident $kind:ty) => { $from.read::<$kind>() };
    (from $source:expr, $($kind:tt)*) => {{
        let from = &mut $source;
        $crate::read_value!(@from $($kind)*)
    }};
    ($($kind:tt)*) => { $crate::read_value!(from $crate::Input::stdin(), $($kind)*) };
}
pub(crate) mod __read_value { pub(crate) use read_value; }
}
pub(crate) use self::__input::input;
pub(crate) use self::__read_value::read_value;
pub(crate) use self::macros::__input;
pub(crate) use self::macros::__read_value;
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

pub mod search { // Searches.
mod exact_cover { // Exact cover, by Knuth's Algorithm X on dancing links.
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct ExactCover {
    required: usize,
    counts: Vec<u32>,
    nodes: Vec<Node>,
    options: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    up: u32,
    down: u32,
    item: u32,
    option: u32,
}

const COVERED: u32 = 1 << 31;

impl ExactCover {
    pub fn new(required: usize, optional: usize) -> Self {
        let heads = (0..(required + optional) as u32).map(|item| Node {
            up: item,
            down: item,
            item,
            option: 0,
        });
        Self {
            required,
            counts: vec![0; required + optional],
            nodes: heads.collect(),
            options: Vec::new(),
        }
    }

    #[track_caller]
    pub fn add_option(&mut self, items: impl IntoIterator<Item = usize>) -> usize {
        let (first, option) = (self.nodes.len(), self.options.len() as u32);
        for item in items {
            self.counts[item] += 1;
            let (node, up) = (self.nodes.len() as u32, self.nodes[item].up);
            assert!((up as usize) < first, "item {item} is repeated");
            self.nodes.push(Node { up, down: item as u32, item: item as u32, option });
            (self.nodes[up as usize].down, self.nodes[item].up) = (node, node);
        }
        self.options.push(first..self.nodes.len());
        option as usize
    }

    pub fn solve(&self) -> Option<Vec<usize>> {
        let mut first = None;
        self.for_each_solution(|options| first.replace(options.to_vec()).is_some());
        first
    }

    pub fn for_each_solution(&self, mut go_on: impl FnMut(&[usize]) -> bool) {
        let (mut links, mut chosen) = (self.clone(), Vec::new());
        loop {
            // Branch on the item with the fewest options. Its head stands for "none tried yet".
            let counts = &links.counts[..self.required];
            let fewest = counts.iter().min().filter(|&&count| count < COVERED);
            if let Some(item) =
                fewest.and_then(|fewest| counts.iter().position(|count| count == fewest))
            {
                links.cover(item);
                chosen.push(item);
            } else {
                let mut options: Vec<_> =
                    chosen.iter().map(|&node| self.nodes[node].option as usize).collect();
                options.sort_unstable();
                if !go_on(&options) {
                    return;
                }
            }
            loop {
                let Some(node) = chosen.pop() else { return };
                let Node { item, down, .. } = links.nodes[node];
                if node != item as usize {
                    self.others(node)
                        .rev()
                        .for_each(|other| links.uncover(self.nodes[other].item as usize));
                }
                if down != item {
                    self.others(down as usize)
                        .for_each(|other| links.cover(self.nodes[other].item as usize));
                    chosen.push(down as usize);
                    break;
                }
                links.uncover(item as usize);
            }
        }
    }

    fn others(&self, node: usize) -> std::iter::Chain<Range<usize>, Range<usize>> {
        let entries = &self.options[self.nodes[node].option as usize];
        (entries.start..node).chain(node + 1..entries.end)
    }

    fn cover(&mut self, item: usize) {
        self.counts[item] += COVERED;
        let mut node = self.nodes[item].down as usize;
        while node != item {
            for other in self.others(node) {
                let Node { up, down, item, .. } = self.nodes[other];
                (self.nodes[up as usize].down, self.nodes[down as usize].up) = (down, up);
                self.counts[item as usize] -= 1;
            }
            node = self.nodes[node].down as usize;
        }
    }

    fn uncover(&mut self, item: usize) {
        self.counts[item] -= COVERED;
        let mut node = self.nodes[item].up as usize;
        while node != item {
            for other in self.others(node) {
                let Node { up, down, item, .. } = self.nodes[other];
                (self.nodes[up as usize].down, self.nodes[down as usize].up) =
                    (other as u32, other as u32);
                self.counts[item as usize] += 1;
            }
            node = self.nodes[node].up as usize;
        }
    }
}
}

pub use exact_cover::ExactCover;
}
}
