//! The items of a text whose order is free, read one at a time.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::ops::RangeInclusive;
use std::path::Path;

use super::words::excerpt;
use crate::common::config::problem::{AnyOrder, Rules};

/// Whether the items that may be reordered are words, and not lines.
pub(super) fn are_words(rules: &Rules) -> bool {
    rules.tokens && rules.any_order == Some(AnyOrder::Outer)
}

pub(super) fn missing(item: &[u8]) -> String {
    format!("in any order: `{}` is missing", excerpt(item))
}

pub(super) fn extra(item: &[u8]) -> String {
    format!("in any order: `{}` is one too many", excerpt(item))
}

/// A file's items. Empty ones are only counted.
pub(super) struct Items {
    source: BufReader<File>,
    are_words: bool,
    /// The item in hand, without trailing whitespace. It is empty at the end of the file.
    pub item: Vec<u8>,
    /// How many empty items came before the last other one, and how many there were in all.
    empty: (usize, usize),
}

impl Items {
    pub(super) fn open(path: &Path, rules: &Rules) -> io::Result<Self> {
        let source = BufReader::with_capacity(1 << 16, File::open(path)?);
        Ok(Self { source, are_words: are_words(rules), item: Vec::new(), empty: (0, 0) })
    }

    /// Moves to the next item, and returns whether there is one.
    pub(super) fn advance(&mut self) -> io::Result<bool> {
        self.item.clear();
        while self.read_piece()? {
            self.item.truncate(self.item.trim_ascii_end().len());
            if !self.item.is_empty() {
                self.empty.0 = self.empty.1;
                return Ok(true);
            }
            self.empty.1 += usize::from(!self.are_words);
        }
        self.item.shrink_to_fit();
        Ok(false)
    }

    /// How many empty lines the whole file may be taken to have. One is an item, such as the empty
    /// set, but at the end of a text it may also be nothing.
    pub(super) fn empty_lines(&self) -> RangeInclusive<usize> {
        self.empty.0..=self.empty.1
    }

    /// Reads up to the next separator, and returns whether there was anything to read.
    fn read_piece(&mut self) -> io::Result<bool> {
        let is_end = |byte: &u8| *byte == b'\n' || self.are_words && byte.is_ascii_whitespace();
        while let block @ [_, ..] = self.source.fill_buf()? {
            let end = block.iter().position(is_end);
            let length = end.map_or(block.len(), |end| end + 1);
            self.item.extend_from_slice(&block[..length]);
            self.source.consume(length);
            if end.is_some() {
                break;
            }
        }
        Ok(!self.item.is_empty())
    }
}
