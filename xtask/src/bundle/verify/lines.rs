//! From the compiler's lines and columns to offsets in a text.

use std::ops::Range;

pub(super) struct Lines<'a> {
    text: &'a str,
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let after_newlines = text.match_indices('\n').map(|(newline, _)| newline + 1);
        Self { text, starts: std::iter::once(0).chain(after_newlines).collect() }
    }

    /// The offset of a line and a column of characters, both counted from 1.
    pub fn offset(&self, line: usize, column: usize) -> Option<usize> {
        let line = self.line(line)?;
        let characters = self.text[line.clone()].chars().take(column.checked_sub(1)?);
        Some(line.start + characters.map(char::len_utf8).sum::<usize>())
    }

    /// The byte at a line and a column of debug information. Column 0 is the whole line.
    pub fn bytes(&self, line: u32, column: u32) -> Range<usize> {
        match (self.line(line as usize).unwrap_or_default(), column as usize) {
            (line, 0) => line,
            // A function returns just after its `}`, which may be past the end of the line.
            (line, column) => {
                let end = line.start + column.min(line.len());
                end.saturating_sub(1)..end
            }
        }
    }

    pub fn line(&self, number: usize) -> Option<Range<usize>> {
        let start = *self.starts.get(number.checked_sub(1)?)?;
        Some(start..self.starts.get(number).map_or(self.text.len(), |next| next - 1))
    }
}
