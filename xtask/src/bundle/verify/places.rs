//! From the compiler's lines and columns in a bundle to the places where its text was written.

use std::ops::Range;

use crate::bundle::emit::Text;
use crate::bundle::rustc::diagnostics::{Diagnostic, Label};
use crate::bundle::syntax::Span;

pub(in crate::bundle) struct Places<'a> {
    text: &'a Text,
    line_starts: Vec<usize>,
}

impl<'a> Places<'a> {
    pub fn new(text: &'a Text) -> Self {
        let after_newlines = text.string.match_indices('\n').map(|(newline, _)| newline + 1);
        Self { text, line_starts: std::iter::once(0).chain(after_newlines).collect() }
    }

    /// The offset of a line and a column of characters, both counted from 1.
    pub fn offset(&self, line: usize, column: usize) -> Option<usize> {
        let line = self.line(line)?;
        let characters = self.text.string[line.clone()].chars().take(column.checked_sub(1)?);
        Some(line.start + characters.map(char::len_utf8).sum::<usize>())
    }

    /// The byte at a line and a column of debug information. Column 0 is the whole line.
    pub fn bytes(&self, (line, column): (u32, u32)) -> Range<usize> {
        match (self.line(line as usize).unwrap_or_default(), column as usize) {
            (line, 0) => line,
            // A function returns just after its `}`, which may be past the end of the line.
            (line, column) => {
                let end = line.start + column.min(line.len());
                end.saturating_sub(1)..end
            }
        }
    }

    /// Where the text at a line and a column of debug information was written.
    pub fn origins(&self, place: (u32, u32)) -> impl Iterator<Item = Span> + 'a {
        self.text.origins_in(self.bytes(place))
    }

    /// Where the text that `label` marks was written, if it lies in the bundle.
    pub fn of_label(&self, label: &Label) -> Option<Span> {
        // The label may be in a standard macro, or in what the judge adds.
        let line = &self.text.string[self.line(label.line_start)?];
        label.line().filter(|seen| !seen.is_empty() && line.starts_with(seen))?;
        let start = self.offset(label.line_start, label.column_start)?;
        let end = self.offset(label.line_end, label.column_end)?;
        let first = self.text.origin(start)?;
        let last = end
            .checked_sub(1)
            .filter(|&last| last >= start)
            .and_then(|last| self.text.origin(last));
        let last = last.filter(|last| last.source == first.source && last.end >= first.start);
        Some(Span { end: last.map_or(first.start, |last| last.end), ..first })
    }

    /// The innermost place in the bundle that `diagnostic` is about.
    pub fn of_diagnostic(&self, diagnostic: &Diagnostic) -> Option<Span> {
        diagnostic.primary()?.with_calls().find_map(|label| self.of_label(label))
    }

    fn line(&self, number: usize) -> Option<Range<usize>> {
        let start = *self.line_starts.get(number.checked_sub(1)?)?;
        Some(start..self.line_starts.get(number).map_or(self.text.string.len(), |next| next - 1))
    }
}
