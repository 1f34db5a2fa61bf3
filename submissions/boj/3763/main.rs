// Bundled by pasteup from crates/solutions/boj/3763/main.rs

// Sudoku: a letter in a cell covers four things: that cell, and that letter in its row, its column
// and its box. Each must be covered exactly once. Dancing links always branch on the thing with the
// fewest options left. Exponential at worst.

use algo::io::{Input, Output};
use algo::search::ExactCover;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let mut board = input.char_grid(16);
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
    out.char_grid(board);
}

#[allow(warnings)]
pub mod algo {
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

    #[track_caller]
    pub fn char_grid(&mut self, rows: usize) -> Vec<Vec<u8>> {
        let grid: Vec<_> = (0..rows).map(|_| self.word()).collect();
        for row in &grid {
            let (width, found) = (grid[0].len(), String::from_utf8_lossy(row));
            assert!(row.len() == width, "expected a row of {width} bytes, found {found:?}");
        }
        grid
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
mod output { // Buffered printing.
use std::io::Write;

const CAPACITY: usize = 1 << 16;

pub struct Output<'a> {
    sink: Box<dyn Write + 'a>,
    buffer: Box<[u8; CAPACITY]>,
    len: usize,
    flushed: usize,
}

impl<'a> Output<'a> {
    pub fn stdout() -> Self {
        Self::new(std::io::stdout())
    }

    pub fn new(sink: impl Write + 'a) -> Self {
        Self { sink: Box::new(sink), buffer: Box::new([0; CAPACITY]), len: 0, flushed: 0 }
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for block in bytes.chunks(CAPACITY) {
            self.room(block.len()).copy_from_slice(block);
            self.len += block.len();
        }
    }

    #[cold]
    #[track_caller]
    pub fn flush(&mut self) {
        let len = std::mem::take(&mut self.len);
        self.flushed = self.flushed.wrapping_add(len);
        let sent = self.sink.write_all(&self.buffer[..len]).and_then(|()| self.sink.flush());
        // A second panic would abort, and hide the first.
        if !std::thread::panicking() {
            sent.expect("cannot write");
        }
    }

    #[inline(always)]
    fn room(&mut self, len: usize) -> &mut [u8] {
        if self.len > CAPACITY - len {
            self.flush();
        }
        &mut self.buffer[self.len..][..len]
    }

    #[inline(always)]
    pub(super) fn byte(&mut self, byte: u8) {
        self.room(1)[0] = byte;
        self.len += 1;
    }

    pub fn text(&mut self, bytes: impl AsRef<[u8]>) {
        self.bytes(bytes.as_ref());
        self.byte(b'\n');
    }

    pub fn char_grid(&mut self, rows: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        rows.into_iter().for_each(|row| self.text(row));
    }
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
}

pub use input::Input;
pub use output::Output;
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
