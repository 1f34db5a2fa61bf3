//! Which crate, which of its files, and which bytes there.

use std::ops::Range;

/// Tells apart the crates of one project. Its order means nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::bundle) struct CrateId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::bundle) struct SourceId {
    pub krate: CrateId,
    pub index: u32,
}

impl CrateId {
    pub fn root_source(self) -> SourceId {
        SourceId { krate: self, index: 0 }
    }
}

/// A range of bytes in a source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::bundle) struct Span {
    pub source: SourceId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(source: SourceId, range: Range<usize>) -> Self {
        Self { source, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The empty span at the start of this one.
    pub fn before(self) -> Self {
        Self { end: self.start, ..self }
    }

    /// The empty span at the end of this one.
    pub fn after(self) -> Self {
        Self { start: self.end, ..self }
    }

    /// From the start of this one to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    pub fn contains(self, other: Self) -> bool {
        self.source == other.source && self.start <= other.start && other.end <= self.end
    }
}

/// Stretches of source, to ask whether a span shares a byte with any of them.
#[derive(Default)]
pub(in crate::bundle) struct SpanSet(Vec<Span>);

impl FromIterator<Span> for SpanSet {
    fn from_iter<I: IntoIterator<Item = Span>>(spans: I) -> Self {
        let mut spans: Vec<Span> = spans.into_iter().collect();
        spans.sort_unstable();
        spans.dedup_by(|next, kept| {
            let touches = kept.source == next.source && next.start < kept.end;
            kept.end = if touches { kept.end.max(next.end) } else { kept.end };
            touches
        });
        Self(spans)
    }
}

impl SpanSet {
    pub fn meets(&self, span: Span) -> bool {
        let first = self.0.partition_point(|it| (it.source, it.end) <= (span.source, span.start));
        self.0.get(first).is_some_and(|it| it.source == span.source && it.start < span.end)
    }
}
