//! Changes to an author's text, and the reasons why some text cannot be bundled at all.

use super::model::{Crate, CrateId, SourceId};
use super::syntax::{Name, Span};

/// One use's view of what `span` must read. Text in a macro has many uses, which must agree.
#[derive(Clone, Debug)]
pub(super) struct Rewrite {
    pub span: Span,
    pub pieces: Vec<Piece>,
    pub force: Force,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Force {
    /// This use needs the text as it is.
    Forbidden,
    /// This use works either way.
    Allowed,
    /// It only saves room; it is left out if uses disagree.
    Cosmetic,
    /// It keeps a file name or a line number; if uses disagree, it is left out with a warning.
    Advisory,
    /// If uses disagree, there is no bundle.
    Required,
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
        Self { span, pieces: pieces.into_iter().collect(), force: Force::Required }
    }

    pub fn replace(span: Span, text: impl Into<Piece>) -> Self {
        Self::new(span, [text.into()])
    }

    pub fn delete(span: Span) -> Self {
        Self::new(span, [])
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

    pub fn into_error(self, krate: &Crate) -> anyhow::Error {
        anyhow::anyhow!("{}\nhelp: {}", krate.locate(self.span, &self.cause), self.help)
    }
}

impl Crate {
    /// `message`, with a line that points at `span`.
    pub fn locate(&self, span: Span, message: &str) -> String {
        format!("{message}\n  --> {}", self[span.source].place(span.start as usize))
    }

    pub fn text(&self, span: Span) -> &str {
        &self[span.source].text[span.range()]
    }
}
