//! Comparing word by word, in flat memory however long the files or their lines are.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use super::words::words_match;
use crate::common::config::problem::Rules;
use crate::common::text::{cut, part, size, spelled};

/// A word longer than this is compared in pieces.
const BLOCK: usize = 1 << 16;

fn open(path: &Path) -> io::Result<BufReader<File>> {
    Ok(BufReader::with_capacity(BLOCK, File::open(path)?))
}

pub(super) fn identical(one: &Path, other: &Path) -> io::Result<bool> {
    if size(one) != size(other) {
        return Ok(false);
    }
    let (mut one, mut other) = (open(one)?, open(other)?);
    loop {
        let (ours, theirs) = (one.fill_buf()?, other.fill_buf()?);
        let length = ours.len().min(theirs.len());
        if length == 0 || ours[..length] != theirs[..length] {
            return Ok(length == 0);
        }
        one.consume(length);
        other.consume(length);
    }
}

/// The whitespace before a word, without trailing whitespace.
#[derive(Default, PartialEq)]
struct Gap {
    line_ends: u64,
    /// A hash of the blanks after the last line end.
    blanks: u64,
}

struct Words<'a> {
    path: &'a Path,
    source: BufReader<File>,
    gap: Gap,
    /// Empty at the end of the file.
    word: Vec<u8>,
    /// Whether `word` is a later piece of a long word.
    continues: bool,
    line: u64,
    word_in_line: u64,
    offset: u64,
}

impl<'a> Words<'a> {
    fn open(path: &'a Path) -> io::Result<Self> {
        let (source, gap, word) = (open(path)?, Gap::default(), Vec::new());
        Ok(Self { path, source, gap, word, continues: false, line: 1, word_in_line: 0, offset: 0 })
    }

    fn advance(&mut self) -> io::Result<()> {
        let was_cut = self.word.len() == BLOCK;
        self.gap = Gap::default();
        self.word.clear();
        while let block @ [_, ..] = self.source.fill_buf()? {
            let mut taken = 0;
            for &byte in block {
                match (byte.is_ascii_whitespace(), self.word.len()) {
                    (true, 1..) | (false, BLOCK) => break,
                    (false, _) => self.word.push(byte),
                    _ if byte == b'\n' => {
                        self.gap = Gap { line_ends: self.gap.line_ends + 1, blanks: 0 }
                    }
                    _ => {
                        self.gap.blanks =
                            self.gap.blanks.wrapping_mul(0x100_0000_01b3) ^ u64::from(byte)
                    }
                }
                taken += 1;
            }
            let is_whole = taken < block.len();
            self.source.consume(taken);
            self.offset += taken as u64;
            if is_whole {
                break;
            }
        }
        self.continues = was_cut && self.gap == Gap::default() && !self.word.is_empty();
        self.line += self.gap.line_ends;
        let before = if self.gap.line_ends > 0 { 0 } else { self.word_in_line };
        self.word_in_line = before + u64::from(!self.continues);
        Ok(())
    }

    /// The word from its byte `start` on, quoted.
    fn quoted(&self, start: usize) -> String {
        match &self.word[start..] {
            [] => "the end".to_owned(),
            rest => format!("`{}{}`", dots(start > 0), cut(&spelled(rest), 40)),
        }
    }

    /// What stands in the word's line, around its byte `start`.
    fn context(&self, start: usize) -> String {
        let offset = self.offset - (self.word.len() - start) as u64;
        let from = offset.saturating_sub(30);
        let (before, after) = (part(self.path, from, offset - from), part(self.path, offset, 400));
        let before = match before.rsplit_once('\n') {
            Some((_, line)) => line.to_owned(),
            None => format!("{}{before}", dots(from > 0)),
        };
        before + &cut(after.lines().next().unwrap_or(""), 50)
    }
}

fn dots(is_cut: bool) -> &'static str {
    if is_cut { "..." } else { "" }
}

/// The first difference, described.
pub(super) fn compare(answer: &Path, output: &Path, rules: &Rules) -> io::Result<Option<String>> {
    let (mut expected, mut found) = (Words::open(answer)?, Words::open(output)?);
    loop {
        expected.advance()?;
        found.advance()?;
        if expected.word.is_empty() && found.word.is_empty() {
            return Ok(None);
        }
        let same_word = words_match(rules, &expected.word, &found.word);
        let same_gap =
            expected.continues == found.continues && (rules.tokens || expected.gap == found.gap);
        if !same_word || !same_gap {
            return Ok(Some(describe(&expected, &found, same_word)));
        }
    }
}

fn describe(expected: &Words, found: &Words, same_word: bool) -> String {
    let common = expected.word.iter().zip(&found.word).take_while(|(a, b)| a == b).count();
    let is_letter_start = |&index: &usize| expected.word[index] & 0xc0 != 0x80;
    let start = if common > 30 { (0..common - 9).rfind(is_letter_start).unwrap_or(0) } else { 0 };
    let (wanted, got) = (expected.quoted(start), found.quoted(start));
    let cause = if !same_word {
        format!("expected {wanted}, found {got}")
    } else if expected.gap.line_ends != found.gap.line_ends {
        format!("{got} belongs on line {}", expected.line)
    } else {
        format!("the whitespace before {got} differs")
    };
    let place = if found.word.is_empty() { expected } else { found };
    format!(
        "line {}, word {}: {cause}\nexpected | {}\n   found | {}",
        place.line,
        place.word_in_line,
        expected.context(start),
        found.context(start)
    )
}
