//! The places that compile in two editions, and may mean something else in each.
//!
//! Up to 2021 a temporary lives to the end of its statement. From 2024 it ends with the block whose
//! last expression made it, or with the first branch of the `if let` that matched on it. Up to 2018
//! a closure captures whole variables; from 2021, only the fields that it uses. And
//! `.into_iter()` takes arrays by value from 2021 on, and boxed slices from 2024.

use super::rewrite::Rewrite;
use super::syntax::{Name, Span};
use crate::common::config::judge::Edition;

/// A crate's sites. They refer to each other by index.
#[derive(Default)]
pub(super) struct Sites {
    pub all: Vec<Site>,
    pub statements: Vec<Statement>,
}

/// A stretch of code at whose end its temporaries are dropped up to 2021.
pub(super) struct Statement {
    /// Where variables can be declared that are dropped at that same moment.
    pub opening: Option<Opening>,
    /// The expansion in which a name declared there is visible.
    pub expansion: u32,
    pub temporaries: Vec<Temporary>,
}

#[derive(Clone, Copy)]
pub(super) enum Opening {
    /// After this `{`.
    Brace(Span),
    /// In a new block around this expression.
    Around(Span),
    /// The same before `else`, where a block needs parentheses.
    BeforeElse(Span),
    /// In each round of a `while let`, given by its keyword and its body.
    Loop(Span, Span),
}

/// A value that is used as a place, and so may need a temporary.
#[derive(Clone)]
pub(super) struct Temporary {
    /// Its text, if a variable of its statement can be named there.
    pub span: Option<Span>,
    pub usage: TemporaryUse,
}

#[derive(Clone)]
pub(super) enum TemporaryUse {
    /// It is borrowed, or else moved whole: only types tell which.
    Whole,
    /// A field of it is used, and may be moved out.
    Field,
    /// It is matched on.
    Matched(Box<Scrutiny>),
}

/// The parts of a `match` or an `if let`.
#[derive(Clone)]
pub(super) struct Scrutiny {
    pub whole: Span,
    /// `match`, or from `if` to `=`.
    pub head: Span,
    pub pattern: Option<Span>,
}

pub(super) struct Site {
    pub edition: Edition,
    /// The token that messages point at.
    pub head: Span,
    pub kind: SiteKind,
    /// Where its temporaries are dropped from 2024 on; for a closure, the code around it.
    pub ends: Vec<Span>,
    pub statement: usize,
    /// The site that it lies in, within the statement.
    pub outer: Option<usize>,
    /// Other code may run between its end and the end of the statement.
    pub is_followed: bool,
    /// The `}` of each block that ends with it, if the block may have variables.
    pub braces: Vec<Span>,
    /// It has something that could differ, and its unit has been told.
    pub is_noted: bool,
    /// This machine may not compile it.
    pub is_conditional: bool,
}

impl Site {
    /// All that its rewrite may touch.
    pub fn text(&self) -> Option<Span> {
        match &self.kind {
            SiteKind::Tail(text) | SiteKind::Closure { body: text, .. } => *text,
            SiteKind::Condition { parts, .. } => Some(parts.as_ref()?.whole),
            SiteKind::IntoIter(parts) => parts.map(|(_, call)| call),
            SiteKind::Opaque(function, _) => Some(*function),
        }
    }
}

/// What the site is, with the text to rewrite if that was written in one place.
pub(super) enum SiteKind {
    Tail(Option<Span>),
    Condition {
        is_chain: bool,
        has_else_code: bool,
        parts: Option<Condition>,
    },
    Closure {
        body: Option<Span>,
        variables: Option<Vec<Name>>,
    },
    /// A call of `.into_iter()`: its receiver, and the whole call.
    IntoIter(Option<(Span, Span)>),
    /// A function of 2024 whose `impl Trait` may borrow any argument, and how to say so before then.
    Opaque(Span, Vec<Rewrite>),
}

/// The parts of an `if` or a `while` with a `let` in its condition.
pub(super) struct Condition {
    pub whole: Span,
    /// `if` or `while`.
    pub keyword: Span,
    pub is_loop: bool,
    /// The `&&`s of a chain.
    pub ands: Vec<Span>,
    /// The pattern and the `=` of a lone `let`.
    pub binding: Option<(Span, Span)>,
    pub then: Span,
    pub else_keyword: Option<Span>,
    /// It follows the `else` of another `if`.
    pub is_else_branch: bool,
    /// Each `break` and `continue` that leaves it, and has no label.
    pub jumps: Vec<Span>,
    /// The start of the loop that those are for, and its label.
    pub enclosing_loop: Option<(Span, Option<Name>)>,
}
