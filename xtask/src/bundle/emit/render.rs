//! Copies authors' text with the edits made. Nothing is printed from a tree, or indented anew.

use super::edits::{Edit, Edits};
use super::text::Text;
use crate::bundle::model::{Crate, SourceId};
use crate::bundle::rewrite::{Piece, Side};
use crate::bundle::syntax::Span;

pub(super) struct Renderer<'a> {
    solution: &'a Crate,
    edits: &'a Edits,
    pub out: Text,
    seam: Seam,
}

/// What came just before the next text, which decides how its blank lines are tidied.
#[derive(Clone, Copy, PartialEq)]
enum Seam {
    None,
    FileStart,
    /// A cut, and whether a blank line went with it.
    Cut {
        took_blank_line: bool,
    },
}

impl<'a> Renderer<'a> {
    pub fn new(solution: &'a Crate, edits: &'a Edits) -> Self {
        Self { solution, edits, out: Text::default(), seam: Seam::None }
    }

    pub fn whole(&self, source: SourceId) -> Span {
        Span::new(source, 0..self.solution[source].text.len())
    }

    /// Writes a file, or a part of one, without blank lines around it.
    pub fn part(&mut self, span: Span) {
        let is_to_end = span.end == self.whole(span.source).end;
        self.seam = Seam::FileStart;
        self.range(span, 0, |edit| edit.span.start < span.end || is_to_end);
        self.seam = Seam::None;
        self.out.trim_end();
    }

    /// The text that `edit` puts in.
    pub fn spell(mut self, edit: &Edit) -> String {
        self.apply(edit);
        self.out.string
    }

    /// Writes `span` with the edits that start at `from` or later.
    fn range(&mut self, span: Span, from: u32, takes_insertion: impl Fn(&Edit) -> bool) {
        let edits = self.edits.by_source.get(&span.source).map_or(&[][..], Vec::as_slice);
        let edits = &edits[edits.partition_point(|edit| edit.span.start < from)..];
        let mut cursor = span.start;
        for edit in edits.iter().take_while(|edit| edit.span.start <= span.end) {
            let Span { start, end, .. } = edit.span;
            let is_cut = edit.pieces.is_empty();
            // An edit that copies a part of its own text is no edit of that part.
            let copies_this = edit.pieces.contains(&Piece::Copy(span)) && start < end;
            let is_outside = copies_this
                || if start == end { !takes_insertion(edit) } else { !is_cut && end > span.end };
            if is_outside || (start < cursor && !(is_cut && end > cursor)) {
                continue;
            }
            self.verbatim(Span { start: cursor, end: start.max(cursor), ..span });
            self.apply(edit);
            cursor = end.min(span.end);
        }
        self.verbatim(Span { start: cursor, ..span });
    }

    fn apply(&mut self, edit: &Edit) {
        if edit.pieces.is_empty() && self.seam != Seam::FileStart {
            let earlier = self.seam == Seam::Cut { took_blank_line: true };
            self.seam = Seam::Cut {
                took_blank_line: earlier || self.solution.text(edit.span).starts_with("\n\n"),
            };
        }
        for piece in &edit.pieces {
            match piece {
                Piece::Text(text) => {
                    self.seam = Seam::None;
                    self.separate(text);
                    self.out.substitute(text, edit.span);
                }
                Piece::File(source) => self.part(self.whole(*source)),
                Piece::Copy(span) => self.range(*span, span.start, |inner| {
                    let at = inner.span.start;
                    (span.start < at && at < span.end)
                        || match inner.side {
                            Side::Opens(size) => at + size.0.0 <= span.end,
                            Side::Closes(size) => span.start + size.0 <= at,
                            Side::Neither => false,
                        }
                }),
                Piece::Crate(_) | Piece::Rename(..) => unreachable!("paths are spelt out in edits"),
            }
        }
    }

    fn verbatim(&mut self, span: Span) {
        let whole = self.solution.text(span);
        let blank_end = whole.len() - whole.trim_start().len();
        let last_newline = whole[..blank_end].rfind('\n');
        let starts_block = self.out.string.ends_with('{');
        let skipped = match (self.seam, last_newline) {
            (Seam::FileStart, _) => blank_end,
            (Seam::Cut { .. }, Some(newline)) if starts_block => newline,
            (Seam::Cut { took_blank_line: true }, Some(0))
                if !whole[blank_end..].starts_with('}') =>
            {
                self.out.add("\n");
                0
            }
            _ => 0,
        };
        let text = &whole[skipped..];
        if !text.is_empty() {
            self.seam = Seam::None;
            self.separate(text);
            self.out.copy(text, Span { start: span.start + skipped as u32, ..span });
        }
    }

    /// Keeps the end of the text so far from running into `next` as one token.
    fn separate(&mut self, next: &str) {
        let is_wordy = |c: char| c == '_' || c.is_alphanumeric();
        if let (Some(last), Some(first)) =
            (self.out.string.chars().next_back(), next.chars().next())
            && ((is_wordy(last) && (is_wordy(first) || first == '"'))
                || (last == ':' && first == ':' && !self.out.string.ends_with("::")))
        {
            self.out.add(" ");
        }
    }
}
