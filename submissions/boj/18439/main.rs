// Bundled by pasteup from crates/solutions/boj/18439/main.rs

// LCS 6: neighbouring cells of the table differ by 0 or 1, so 64 of them are a word, and one
// addition moves that word a column on. O(nm / 64).

use algo::dp::lcs_length;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    println!("{}", lcs_length(&input.word(), &input.word()));
}

#[allow(warnings)]
pub mod algo {
pub mod dp { // Dynamic programming.
mod lcs { // Longest common subsequences.
use crate::algo::sequence::Compression;

pub fn lcs_length<T: Ord>(a: &[T], b: &[T]) -> usize {
    let mut table = Table::new(a, b);
    table.gains(0..a.len(), 0..b.len()).into_iter().filter(|&gain| gain).count()
}

struct Table {
    letters: [Vec<u32>; 2],
    masks: Vec<u64>,
}

impl Table {
    fn new<T: Ord>(a: &[T], b: &[T]) -> Self {
        let alphabet = Compression::new(a.iter().chain(b));
        let letters = [a, b].map(|text| text.iter().map(|x| alphabet.rank(&x) as u32).collect());
        Self { letters, masks: vec![0; alphabet.len()] }
    }

    fn gains(
        &mut self,
        rows: impl Iterator<Item = usize>,
        columns: impl Iterator<Item = usize>,
    ) -> Vec<bool> {
        let rows: Vec<u32> = rows.map(|i| self.letters[0][i]).collect();
        let columns: Vec<u32> = columns.map(|j| self.letters[1][j]).collect();
        let mut carries = vec![false; columns.len()];
        for block in rows.chunks(64) {
            block
                .iter()
                .zip(0..)
                .for_each(|(&letter, bit)| self.masks[letter as usize] |= 1 << bit);
            // A 0 marks a row that lengthens the LCS. Adding moves each to the first match below it.
            let mut flat = u64::MAX;
            for (&letter, carry) in columns.iter().zip(&mut carries) {
                let matches = flat & self.masks[letter as usize];
                let sum = u128::from(flat) + u128::from(matches) + u128::from(*carry);
                (flat, *carry) = (sum as u64 | (flat ^ matches), sum >> 64 != 0);
            }
            block.iter().for_each(|&letter| self.masks[letter as usize] = 0);
        }
        carries
    }
}
}

pub use lcs::lcs_length;
}

pub mod io { // Fast typed input and buffered output.
mod input { // Words, numbers and lines from a stream.
use std::io::{ErrorKind, Read};

const BLOCK: usize = 1 << 16;

pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    cursor: usize,
}

impl<'a> Input<'a> {
    pub fn stdin() -> Self {
        Self::new(std::io::stdin())
    }

    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), buffer: vec![b'\n'], cursor: 0 }
    }

    #[track_caller]
    pub fn word(&mut self) -> Vec<u8> {
        let word = self.next_word();
        assert!(!word.is_empty(), "expected a word, found the end of input");
        word.to_vec()
    }

    fn scan(&mut self, mut offset: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
            let unseen = &self.buffer[self.cursor + offset..];
            if let Some(found) = unseen.iter().position(|&byte| stop(byte)) {
                return offset + found;
            }
            offset += unseen.len();
            if !self.refill() {
                return offset;
            }
        }
    }

    fn refill(&mut self) -> bool {
        self.buffer.drain(..self.cursor);
        self.cursor = 0;
        let kept = self.buffer.len();
        self.buffer.resize(kept + BLOCK, 0);
        let added = loop {
            match self.source.read(&mut self.buffer[kept..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.expect("cannot read"),
            }
        };
        self.buffer.truncate(kept + added);
        added > 0
    }

    fn next_word(&mut self) -> &[u8] {
        let start = self.scan(0, |byte| byte > b' ');
        let end = self.scan(start, |byte| byte <= b' ');
        let word = self.cursor + start..self.cursor + end;
        self.cursor = word.end;
        &self.buffer[word]
    }
}

pub trait Readable {
}
}

pub use input::Input;
}

pub mod sequence { // Algorithms on slices.
mod compression { // Coordinate compression.
use std::ops::RangeBounds;

#[derive(Clone, Debug)]
pub struct Compression<T> {
    sorted: Vec<T>,
}

impl<T: Ord> Compression<T> {
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut sorted: Vec<T> = values.into_iter().collect();
        sorted.sort_unstable();
        sorted.dedup();
        Self { sorted }
    }

    pub fn len(&self) -> usize {
        self.sorted().len()
    }

    pub fn sorted(&self) -> &[T] {
        &self.sorted
    }

    pub fn rank(&self, value: &T) -> usize {
        self.sorted.partition_point(|other| other < value)
    }
}
}

pub use compression::Compression;
}
}
