//! Text under construction, which remembers where each part of it was written.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::bundle::syntax::Span;

#[derive(Default)]
pub(in crate::bundle) struct Text {
    pub string: String,
    segments: Vec<Segment>,
}

/// A stretch of the text, up to the next segment's start.
#[derive(Clone, Copy)]
struct Segment {
    start: usize,
    origin: Option<Span>,
    /// It is its origin byte for byte; if not, it stands in that span's place.
    is_copy: bool,
}

impl Text {
    /// Adds words of the bundler's own.
    pub fn add(&mut self, text: &str) {
        self.push(text, None, false);
    }

    pub fn copy(&mut self, text: &str, origin: Span) {
        self.push(text, Some(origin), true);
    }

    pub fn substitute(&mut self, text: &str, origin: Span) {
        self.push(text, Some(origin), false);
    }

    /// Adds a part of another text, with its origins.
    pub fn append(&mut self, other: &Text, range: Range<usize>) {
        let first = other.segment_at(range.start);
        for (index, segment) in other
            .segments
            .iter()
            .enumerate()
            .skip(first)
            .take_while(|(_, segment)| segment.start < range.end)
        {
            let (start, end) =
                (segment.start.max(range.start), other.segment_end(index).min(range.end));
            let skipped = if segment.is_copy { (start - segment.start) as u32 } else { 0 };
            let origin = segment.origin.map(|span| Span { start: span.start + skipped, ..span });
            self.push(&other.string[start..end], origin, segment.is_copy);
        }
    }

    pub fn trim_end(&mut self) {
        self.string.truncate(self.string.trim_end().len());
        self.segments
            .truncate(self.segments.partition_point(|segment| segment.start < self.string.len()));
    }

    /// Where the byte at `offset` comes from: that one byte, or all that it stands in place of.
    pub fn origin(&self, offset: usize) -> Option<Span> {
        let segment =
            self.segments.get(self.segment_at(offset)).filter(|_| offset < self.string.len())?;
        let span = segment.origin?;
        let start = span.start + (offset - segment.start) as u32;
        Some(if segment.is_copy { Span { start, end: start + 1, ..span } } else { span })
    }

    /// Where the bytes in `range` come from.
    pub fn origins_in(&self, range: Range<usize>) -> impl Iterator<Item = Span> + '_ {
        let segments = self.segments.iter().enumerate().skip(self.segment_at(range.start));
        segments.take_while(move |(_, segment)| segment.start < range.end).filter_map(
            move |(index, segment)| {
                let span = segment.origin?;
                let at = |offset: usize| span.start + (offset - segment.start) as u32;
                let (start, end) =
                    (range.start.max(segment.start), range.end.min(self.segment_end(index)));
                (start < end).then(|| {
                    if segment.is_copy {
                        Span { start: at(start), end: at(end), ..span }
                    } else {
                        span
                    }
                })
            },
        )
    }

    /// Each stretch that has an origin, with its length here.
    pub fn origins(&self) -> impl Iterator<Item = (Span, usize)> + '_ {
        self.segments.iter().enumerate().filter_map(|(index, segment)| {
            let length = self.segment_end(index) - segment.start;
            let span = segment.origin?;
            Some((
                if segment.is_copy {
                    Span { end: span.start + length as u32, ..span }
                } else {
                    span
                },
                length,
            ))
        })
    }

    /// The numbers of the lines with words of the bundler's own that stand for one of `spans`.
    pub fn lines_in_place_of(&self, spans: &BTreeSet<Span>) -> BTreeSet<u32> {
        let is_one = |it: &&Segment| !it.is_copy && it.origin.is_some_and(|it| spans.contains(&it));
        let line = |it: &Segment| self.string[..it.start].matches('\n').count() as u32 + 1;
        self.segments.iter().filter(is_one).map(line).collect()
    }

    fn push(&mut self, text: &str, origin: Option<Span>, is_copy: bool) {
        if !text.is_empty() {
            self.segments.push(Segment { start: self.string.len(), origin, is_copy });
            self.string.push_str(text);
        }
    }

    fn segment_at(&self, offset: usize) -> usize {
        self.segments.partition_point(|segment| segment.start <= offset).saturating_sub(1)
    }

    fn segment_end(&self, index: usize) -> usize {
        self.segments.get(index + 1).map_or(self.string.len(), |next| next.start)
    }
}
