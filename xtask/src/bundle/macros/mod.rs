//! Expands `macro_rules` macros, to learn what a call defines and uses. The bundle keeps the call.

mod matcher;
mod transcriber;

use ra_ap_parser::SyntaxKind::*;

use self::matcher::Matcher;
use super::syntax::{Name, Token, tree_end};

/// No sane expansion is longer; a runaway one stops here.
pub(super) const MOST_TOKENS: usize = 1_000_000;

/// A macro's rules.
#[derive(Debug)]
pub(super) struct Rules(Vec<(Vec<Part>, Vec<Part>)>);

pub(super) struct Expansion {
    pub tokens: Vec<Token>,
    /// The fragment kinds that, in another edition, would have taken other tokens.
    pub edition_bound: Vec<Token>,
}

pub(super) enum Failure {
    /// No rule takes the arguments.
    Mismatch,
    TooLong,
}

/// A part of either side of a rule.
#[derive(Debug)]
enum Part {
    /// A token or an operator that stands for itself.
    Tokens(Vec<Token>),
    Group {
        open: Token,
        parts: Vec<Part>,
        close: Token,
    },
    /// `$name`, with its fragment kind on the left side of a rule.
    Variable {
        dollar: Token,
        name: Token,
        fragment: Option<Token>,
    },
    Repetition {
        parts: Vec<Part>,
        separator: Vec<Token>,
        operator: Token,
    },
}

/// What a variable matched.
enum Binding<'a> {
    One { tokens: &'a [Token], fragment: &'a Token },
    Many(Vec<Binding<'a>>),
}

type Bindings<'a> = Vec<(Name, Binding<'a>)>;

impl Rules {
    /// Reads the body of a `macro_rules`, between its outer brackets.
    pub fn parse(body: &[Token]) -> Self {
        let mut groups = Vec::new();
        let mut at = 0;
        while at < body.len() {
            let end = tree_end(body, at);
            if body[at].opens() && end >= at + 2 {
                groups.push(&body[at + 1..end - 1]);
            }
            at = end;
        }
        let rules = groups.chunks_exact(2);
        Self(rules.map(|rule| (parse_parts(rule[0], true), parse_parts(rule[1], false))).collect())
    }

    /// The expansion of a call. Tokens from the macro's body pass through `mark`.
    pub fn expand(
        &self,
        arguments: &[Token],
        mark: &dyn Fn(&mut Token),
    ) -> Result<Expansion, Failure> {
        let mut matcher = Matcher::default();
        let found = self
            .0
            .iter()
            .find_map(|(pattern, body)| Some((matcher.all(pattern, arguments)?, body)));
        let (bindings, body) = found.ok_or(Failure::Mismatch)?;
        let tokens = transcriber::transcribe(body, &bindings, mark)?;
        Ok(Expansion {
            tokens,
            edition_bound: matcher.edition_bound.into_iter().cloned().collect(),
        })
    }
}

fn parse_parts(tokens: &[Token], is_pattern: bool) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let (part, length) = parse_part(&tokens[at..], is_pattern);
        parts.push(part);
        at += length;
    }
    parts
}

/// The part that `tokens` start with, and its length.
fn parse_part(tokens: &[Token], is_pattern: bool) -> (Part, usize) {
    match tokens {
        [dollar, name, ..] if dollar.kind == DOLLAR && name.kind == CRATE_KW => {
            let mut token = name.recast(CRATE_KW, "$crate");
            if dollar.span.end <= name.span.start && dollar.span.source == name.span.source {
                token.span.start = dollar.span.start;
            }
            (Part::Tokens(vec![token]), 2)
        }
        [dollar, name, rest @ ..]
            if dollar.kind == DOLLAR && (name.is_word() || name.kind == UNDERSCORE) =>
        {
            let fragment = rest.get(1).filter(|_| is_pattern).cloned();
            let length = if fragment.is_some() { 4 } else { 2 };
            (Part::Variable { dollar: dollar.clone(), name: name.clone(), fragment }, length)
        }
        [dollar, open, ..] if dollar.kind == DOLLAR && open.kind == L_PAREN => {
            parse_repetition(tokens, is_pattern).unwrap_or((Part::Tokens(vec![dollar.clone()]), 1))
        }
        _ => {
            let end = tree_end(tokens, 0);
            let part = match &tokens[..end] {
                [open, inside @ .., close] if open.opens() => Part::Group {
                    open: open.clone(),
                    parts: parse_parts(inside, is_pattern),
                    close: close.clone(),
                },
                operator => Part::Tokens(operator.to_vec()),
            };
            (part, end)
        }
    }
}

fn parse_repetition(tokens: &[Token], is_pattern: bool) -> Option<(Part, usize)> {
    let is_operator = |token: &Token| matches!(token.kind, STAR | PLUS | QUESTION) && !token.joint;
    let end = tree_end(tokens, 1);
    let operator = if is_operator(tokens.get(end)?) { end } else { tree_end(tokens, end) };
    let part = Part::Repetition {
        parts: parse_parts(tokens.get(2..end - 1)?, is_pattern),
        separator: tokens[end..operator].to_vec(),
        operator: tokens.get(operator)?.clone(),
    };
    Some((part, operator + 1))
}

/// The names of the variables in `parts`, at any depth.
fn variables(parts: &[Part]) -> Vec<Name> {
    let names = |part: &Part| match part {
        Part::Tokens(_) => Vec::new(),
        Part::Variable { name, .. } => vec![name.name()],
        Part::Group { parts, .. } | Part::Repetition { parts, .. } => variables(parts),
    };
    parts.iter().flat_map(names).collect()
}
