//! Changes to an author's text, and the reasons why some text cannot be bundled at all.

use super::syntax::{CrateId, Name, SourceId, Span};

/// One use's view of what `span` must read. Text in a macro has many uses, which must agree.
#[derive(Clone, Debug)]
pub(super) struct Rewrite {
    pub span: Span,
    pub pieces: Vec<Piece>,
    pub force: Force,
    pub side: Side,
}

/// What an insertion belongs to. Insertions at one place go in this order, so that wrappers nest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Side {
    /// It ends a wrapper of this size.
    Closes(Size),
    Neither,
    Opens(std::cmp::Reverse<Size>),
}

/// The length of what is wrapped, and among wrappers of the same text, how far out this one is.
pub(super) type Size = (u32, u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Force {
    /// This use needs the text as it is.
    Forbidden,
    /// This use works either way.
    Allowed,
    /// It saves room or keeps a line number, and is left out if uses disagree.
    Cosmetic,
    /// If uses disagree, there is no bundle.
    Required,
    /// It changes a macro's arguments on purpose, and the compiler checks the outcome.
    Checked,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    Text(String),
    /// The path of a crate's module in the bundle.
    Crate(CrateId),
    /// ` as name`, unless that is the name of the crate's module anyway.
    Rename(CrateId, Name),
    /// A whole file, with its own rewrites.
    File(SourceId),
    /// Part of a file once more, with its rewrites.
    Copy(Span),
}

impl From<&str> for Piece {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Piece {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl Rewrite {
    pub fn new(span: Span, pieces: impl IntoIterator<Item = Piece>) -> Self {
        Self {
            span,
            pieces: pieces.into_iter().collect(),
            force: Force::Required,
            side: Side::Neither,
        }
    }

    pub fn replace(span: Span, text: impl Into<Piece>) -> Self {
        Self::new(span, [text.into()])
    }

    pub fn delete(span: Span) -> Self {
        Self::new(span, [])
    }

    /// Puts `open` before `span`, and `close` after it.
    pub fn wrap(span: Span, layer: u8, open: impl Into<Piece>, close: Vec<Piece>) -> [Self; 2] {
        let size = (span.end - span.start, layer);
        [
            Self {
                side: Side::Opens(std::cmp::Reverse(size)),
                ..Self::replace(span.before(), open)
            },
            Self { side: Side::Closes(size), ..Self::new(span.after(), close) },
        ]
    }

    pub fn forbid(span: Span) -> Self {
        Self::delete(span).with(Force::Forbidden)
    }

    pub fn with(self, force: Force) -> Self {
        Self { force, ..self }
    }
}

/// Something that cannot be carried into one file.
#[derive(Clone, Debug)]
pub(super) struct Refusal {
    pub span: Span,
    pub cause: String,
    pub help: String,
}

impl Refusal {
    pub fn new(span: Span, cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { span, cause: cause.into(), help: help.into() }
    }

    /// A macro puts together, from several places, text that the bundle must change.
    pub fn scattered(span: Span, what: &str) -> Self {
        let cause = format!("{what} is put together by a macro, so the bundle cannot adjust it");
        Self::new(span, cause, "write it out in one place")
    }
}
