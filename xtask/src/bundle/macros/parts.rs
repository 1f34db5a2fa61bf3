//! The two sides of a macro's rule, and what the left one binds.

use ra_ap_parser::SyntaxKind::*;

use crate::bundle::syntax::{Name, Token, tree_end};

/// A part of either side of a rule.
#[derive(Debug)]
pub(super) enum RulePart {
    /// A token or an operator that stands for itself.
    Tokens(Vec<Token>),
    Group {
        open: Token,
        parts: Vec<RulePart>,
        close: Token,
    },
    /// `$name`, with its fragment kind on the left side of a rule.
    Variable {
        dollar: Token,
        name: Token,
        fragment: Option<Token>,
    },
    Repetition {
        parts: Vec<RulePart>,
        separator: Vec<Token>,
        operator: Token,
    },
}

/// What a variable matched.
pub(super) enum Capture<'a> {
    One { tokens: &'a [Token], fragment: &'a Token },
    Many(Vec<Capture<'a>>),
}

pub(super) type Captures<'a> = Vec<(Name, Capture<'a>)>;

pub(super) fn parse_parts(tokens: &[Token], is_pattern: bool) -> Vec<RulePart> {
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
fn parse_part(tokens: &[Token], is_pattern: bool) -> (RulePart, usize) {
    match tokens {
        [dollar, name, ..] if dollar.kind == DOLLAR && name.kind == CRATE_KW => {
            let mut token = name.recast(CRATE_KW, "$crate");
            if dollar.span.end <= name.span.start && dollar.span.source == name.span.source {
                token.span.start = dollar.span.start;
            }
            (RulePart::Tokens(vec![token]), 2)
        }
        [dollar, name, rest @ ..]
            if dollar.kind == DOLLAR && (name.is_word() || name.kind == UNDERSCORE) =>
        {
            let fragment = rest.get(1).filter(|_| is_pattern).cloned();
            let length = if fragment.is_some() { 4 } else { 2 };
            (RulePart::Variable { dollar: dollar.clone(), name: name.clone(), fragment }, length)
        }
        [dollar, open, ..] if dollar.kind == DOLLAR && open.kind == L_PAREN => {
            parse_repetition(tokens, is_pattern)
                .unwrap_or((RulePart::Tokens(vec![dollar.clone()]), 1))
        }
        _ => {
            let end = tree_end(tokens, 0);
            let part = match &tokens[..end] {
                [open, inside @ .., close] if open.opens() => RulePart::Group {
                    open: open.clone(),
                    parts: parse_parts(inside, is_pattern),
                    close: close.clone(),
                },
                operator => RulePart::Tokens(operator.to_vec()),
            };
            (part, end)
        }
    }
}

fn parse_repetition(tokens: &[Token], is_pattern: bool) -> Option<(RulePart, usize)> {
    let is_operator = |token: &Token| matches!(token.kind, STAR | PLUS | QUESTION) && !token.joint;
    let end = tree_end(tokens, 1);
    let operator = if is_operator(tokens.get(end)?) { end } else { tree_end(tokens, end) };
    let part = RulePart::Repetition {
        parts: parse_parts(tokens.get(2..end - 1)?, is_pattern),
        separator: tokens[end..operator].to_vec(),
        operator: tokens.get(operator)?.clone(),
    };
    Some((part, operator + 1))
}

/// The names of the variables in `parts`, at any depth.
pub(super) fn variables(parts: &[RulePart]) -> Vec<Name> {
    let names = |part: &RulePart| match part {
        RulePart::Tokens(_) => Vec::new(),
        RulePart::Variable { name, .. } => vec![name.name()],
        RulePart::Group { parts, .. } | RulePart::Repetition { parts, .. } => variables(parts),
    };
    parts.iter().flat_map(names).collect()
}
