//! Comparing items in any order with a tolerance, with no more than one text in memory.
//!
//! Each text is sorted into a file, and the two files are read side by side. That pairs most items.
//! The first column cuts them into blocks that no pair can span, and only a block with an unpaired
//! item is loaded for `pairing`.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use tempfile::NamedTempFile;

use super::items::Items;
use super::pairing::{self, cells_order, line_at, order, starts, unpaired};
use super::words::{lines_match, number, words};
use crate::common::config::problem::{AnyOrder, Rules};

/// Whether the tolerance could make two different words of the files match.
pub(super) fn can_help(files: [&Path; 2], rules: &Rules) -> io::Result<bool> {
    if rules.tolerance.is_none() {
        return Ok(false);
    }
    let is_plain_integer = |word: &[u8]| {
        (word == b"0" || matches!(word, [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', ..]))
            && word[1..].iter().all(u8::is_ascii_digit)
    };
    for file in files {
        let mut items = Items::open(file, rules)?;
        while items.advance()? {
            if words(&items.item).any(|word| !is_plain_integer(word) && number(word).is_some()) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Pairs of items that follow each other in the sorted files.
#[derive(Default)]
struct Block {
    /// Its bytes in the answer's file, and in the output's.
    spans: [Range<u64>; 2],
    /// The first words of its last pair.
    last: [Vec<u8>; 2],
    has_unpaired: bool,
}

pub(super) fn compare(answer: &Path, output: &Path, rules: &Rules) -> io::Result<Option<String>> {
    let files = [sort(answer, rules)?, sort(output, rules)?];
    let mut expected = Items::open(files[0].path(), rules)?;
    let mut found = Items::open(files[1].path(), rules)?;
    let mut block = Block::default();
    loop {
        let has_more = expected.advance()? | found.advance()?;
        let items = [&expected.item[..], &found.item[..]];
        let [wanted, got] = items.map(|item| words(item).next().unwrap_or_default());
        let crosses = |a: &[u8], b: &[u8]| cells_order(rules, a, b).is_eq();
        if !has_more || !crosses(&block.last[0], got) && !crosses(wanted, &block.last[1]) {
            let spans = block.spans.clone().map(|span| span.end..span.end);
            let ended = std::mem::replace(&mut block, Block { spans, ..Block::default() });
            let difference = ended.settle(&files, rules)?;
            if difference.is_some() || !has_more {
                return Ok(difference);
            }
        }
        let sides = items.map(|item| Some(item).filter(|item| !item.is_empty()));
        if let Some(difference) = unpaired(rules, sides, 0) {
            return Ok(Some(difference));
        }
        block.add(items, rules);
    }
}

impl Block {
    fn add(&mut self, items: [&[u8]; 2], rules: &Rules) {
        for ((span, last), item) in self.spans.iter_mut().zip(&mut self.last).zip(items) {
            span.end += item.len() as u64 + 1;
            words(item).next().unwrap_or_default().clone_into(last);
        }
        self.has_unpaired |= !lines_match(rules, items[0], items[1]);
    }

    fn settle(self, files: &[NamedTempFile; 2], rules: &Rules) -> io::Result<Option<String>> {
        if !self.has_unpaired {
            return Ok(None);
        }
        let load = |side: usize| -> io::Result<Vec<u8>> {
            let (mut file, span) = (files[side].as_file(), &self.spans[side]);
            let mut text = vec![0; (span.end - span.start) as usize];
            file.seek(SeekFrom::Start(span.start))?;
            file.read_exact(&mut text).map(|()| text)
        };
        Ok(pairing::compare(&load(0)?, &load(1)?, rules))
    }
}

/// A file with the items of `path`, one a line, sorted by one column after another.
fn sort(path: &Path, rules: &Rules) -> io::Result<NamedTempFile> {
    let text = fs::read(one_a_line(path, rules)?)?;
    let mut lines = starts(&text, text.split_inclusive(|byte| *byte == b'\n'));
    lines.sort_unstable_by(|&a, &b| {
        let (a, b) = (line_at(&text, a), line_at(&text, b));
        let mut columns = words(a).zip(words(b)).map(|(a, b)| order(rules, a, b));
        let by_length = || words(a).count().cmp(&words(b).count());
        columns.find(|order| order.is_ne()).unwrap_or_else(by_length)
    });
    written(|sink| {
        lines.iter().try_for_each(|&start| {
            sink.write_all(line_at(&text, start))?;
            sink.write_all(b"\n")
        })
    })
}

/// A file with the items of `path`, one a line. If the order of their words is free, those are sorted.
fn one_a_line(path: &Path, rules: &Rules) -> io::Result<NamedTempFile> {
    let mut items = Items::open(path, rules)?;
    written(|sink| {
        while items.advance()? {
            match rules.any_order {
                Some(AnyOrder::Nested) => write_sorted_words(&items.item, rules, sink)?,
                _ => sink.write_all(&items.item)?,
            }
            sink.write_all(b"\n")?;
        }
        Ok(())
    })
}

/// Writes `line` with its words sorted, and its whitespace in the order that it had.
fn write_sorted_words(line: &[u8], rules: &Rules, sink: &mut impl Write) -> io::Result<()> {
    let word = |start: u32| words(&line[start as usize..]).next().unwrap_or_default();
    let mut starts = starts(line, words(line));
    starts.sort_unstable_by(|&a, &b| order(rules, word(a), word(b)));
    let mut sorted = starts.into_iter().map(word);
    line.chunk_by(|a, b| a.is_ascii_whitespace() == b.is_ascii_whitespace()).try_for_each(|run| {
        let is_gap = run[0].is_ascii_whitespace();
        sink.write_all(if is_gap { run } else { sorted.next().unwrap_or(run) })
    })
}

fn written(
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    let mut sink = BufWriter::new(file.reopen()?);
    write(&mut sink)?;
    sink.flush().map(|()| file)
}
