//! Matches a call's arguments against the left side of a rule.
//!
//! rustc rejects a call that could match one rule in two ways, so trying the longest repetition
//! first and then giving some back finds the same match in every program that compiles.

use ra_ap_parser::PrefixEntryPoint;
use ra_ap_parser::SyntaxKind::*;

use super::parts::{Capture, Captures, RulePart, variables};
use crate::bundle::syntax::{FRAGMENT_OPEN, Token, prefix_length, tree_end};
use crate::common::config::judge::Edition;

/// One round of a repetition, with the tokens after it.
type Repeat<'a> = (Captures<'a>, &'a [Token]);

#[derive(Default)]
pub(super) struct Matcher<'a> {
    /// The fragment kinds that, in another edition, would have taken other tokens.
    pub edition_bound: Vec<&'a Token>,
    /// Each repetition that matched, with the tokens of each of its rounds.
    pub lists: Vec<(&'a RulePart, Vec<&'a [Token]>)>,
}

impl<'a> Matcher<'a> {
    pub fn all(&mut self, parts: &'a [RulePart], tokens: &'a [Token]) -> Option<Captures<'a>> {
        let mut captures = Vec::new();
        self.start(parts, tokens, true, &mut captures)?;
        Some(captures)
    }

    /// Matches `parts` at the start of `tokens`, and returns the rest, which `to_end` wants empty.
    fn start(
        &mut self,
        parts: &'a [RulePart],
        mut tokens: &'a [Token],
        to_end: bool,
        captures: &mut Captures<'a>,
    ) -> Option<&'a [Token]> {
        for (index, part) in parts.iter().enumerate() {
            tokens = match part {
                RulePart::Tokens(wanted) => strip_tokens(tokens, wanted)?,
                RulePart::Group { open, parts, .. } => {
                    tokens.first().filter(|first| first.kind == open.kind)?;
                    let end = tree_end(tokens, 0);
                    self.start(parts, tokens.get(1..end - 1)?, true, captures)?;
                    &tokens[end..]
                }
                RulePart::Variable { name, fragment, .. } => {
                    let fragment = fragment.as_ref()?;
                    let (matched, rest) = tokens.split_at(self.fragment(fragment, tokens)?);
                    captures.push((name.name(), Capture::One { tokens: matched, fragment }));
                    rest
                }
                RulePart::Repetition { parts: repeated, separator, operator } => {
                    let mut rounds = self.rounds(repeated, separator, operator, tokens);
                    let before = captures.len();
                    loop {
                        if rounds.is_empty() && operator.kind == PLUS {
                            return None;
                        }
                        let after = rounds.last().map_or(tokens, |(_, after)| after);
                        if let Some(rest) = self.start(&parts[index + 1..], after, to_end, captures)
                        {
                            self.lists.push((part, elements(tokens, separator, &rounds)));
                            captures.extend(by_variable(repeated, rounds));
                            return Some(rest);
                        }
                        captures.truncate(before);
                        rounds.pop()?;
                    }
                }
            };
        }
        (!to_end || tokens.is_empty()).then_some(tokens)
    }

    fn rounds(
        &mut self,
        parts: &'a [RulePart],
        separator: &[Token],
        operator: &Token,
        mut tokens: &'a [Token],
    ) -> Vec<Repeat<'a>> {
        let mut rounds = Vec::new();
        while rounds.is_empty() || operator.kind != QUESTION {
            let start =
                if rounds.is_empty() { Some(tokens) } else { strip_tokens(tokens, separator) };
            let mut captures = Vec::new();
            match start.and_then(|start| self.start(parts, start, false, &mut captures)) {
                Some(rest) if rest.len() < tokens.len() => tokens = rest,
                _ => break,
            }
            rounds.push((captures, tokens));
        }
        rounds
    }

    fn fragment(&mut self, fragment: &'a Token, tokens: &[Token]) -> Option<usize> {
        let length = fragment_length(fragment, tokens);
        let is_edition_bound = match fragment.text.as_str() {
            "expr" => {
                tokens.first().is_some_and(|first| matches!(first.kind, CONST_KW | UNDERSCORE))
            }
            "pat" if fragment.edition >= Edition::E2021 => {
                length.is_some()
                    && length != fragment_length(&fragment.recast(IDENT, "pat_param"), tokens)
            }
            _ => false,
        };
        self.edition_bound.extend(is_edition_bound.then_some(fragment));
        length
    }
}

/// The tokens of each round, without the separators.
fn elements<'a>(
    mut tokens: &'a [Token],
    separator: &[Token],
    rounds: &[Repeat<'a>],
) -> Vec<&'a [Token]> {
    let mut elements = Vec::new();
    for (_, after) in rounds {
        elements.push(&tokens[..tokens.len() - after.len()]);
        tokens = after.get(separator.len()..).unwrap_or_default();
    }
    elements
}

fn by_variable<'a>(parts: &[RulePart], rounds: Vec<Repeat<'a>>) -> Captures<'a> {
    let mut columns: Vec<_> = variables(parts).into_iter().map(|name| (name, Vec::new())).collect();
    for (name, capture) in rounds.into_iter().flat_map(|(captures, _)| captures) {
        if let Some((_, column)) = columns.iter_mut().find(|(other, _)| *other == name) {
            column.push(capture);
        }
    }
    columns.into_iter().map(|(name, column)| (name, Capture::Many(column))).collect()
}

fn strip_tokens<'a>(tokens: &'a [Token], wanted: &[Token]) -> Option<&'a [Token]> {
    let (start, rest) = tokens.split_at_checked(wanted.len())?;
    let same = |(a, b): (&Token, &Token)| a.is_visible() && a.text == b.text && a.joint == b.joint;
    start.iter().zip(wanted).all(same).then_some(rest)
}

/// How many of `tokens` a variable of that fragment kind takes.
fn fragment_length(fragment: &Token, tokens: &[Token]) -> Option<usize> {
    let kind = fragment.text.as_str();
    let Some(first) = tokens.first() else { return (kind == "vis").then_some(0) };
    let is_literal =
        |token: &Token| token.kind.is_literal() || matches!(token.kind, TRUE_KW | FALSE_KW);
    if first.kind == FRAGMENT_OPEN {
        let end = tree_end(tokens, 0);
        match (kind, first.text.as_str()) {
            ("tt", _) | ("vis", "vis") | ("block", "block") | ("literal", "literal") => {
                return Some(end);
            }
            ("literal", "expr") => {
                return (fragment_length(fragment, &tokens[1..end - 1])? == end - 2).then_some(end);
            }
            ("vis", _) => return Some(0),
            (_, captured) if !may_start_with(kind, captured) => return None,
            _ => {}
        }
    }
    let entry = match kind {
        "tt" => return Some(tree_end(tokens, 0)),
        "ident" => return first.is_word().then_some(1),
        "lifetime" => return (first.kind == LIFETIME_IDENT).then_some(1),
        "block" => return (first.kind == L_CURLY).then(|| tree_end(tokens, 0)),
        "literal" => {
            let sign = usize::from(first.kind == MINUS);
            return is_literal(tokens.get(sign)?).then_some(sign + 1);
        }
        "vis" if first.kind != PUB_KW => return Some(0),
        "vis" => return Some(visibility_length(tokens)),
        "expr" | "expr_2021" => {
            let takes_all = kind == "expr" && fragment.edition >= Edition::E2024;
            if first.kind == LET_KW || (matches!(first.kind, CONST_KW | UNDERSCORE) && !takes_all) {
                return None;
            }
            PrefixEntryPoint::Expr
        }
        "pat" if fragment.edition >= Edition::E2021 => PrefixEntryPoint::PatTop,
        "pat" | "pat_param" => PrefixEntryPoint::Pat,
        "ty" => PrefixEntryPoint::Ty,
        "path" => PrefixEntryPoint::Path,
        "stmt" => PrefixEntryPoint::Stmt,
        "item" => PrefixEntryPoint::Item,
        "meta" => PrefixEntryPoint::MetaItem,
        _ => return None,
    };
    prefix_length(tokens, &entry).filter(|&length| length > 0)
}

/// Whether a fragment of kind `kind` can start with what another macro captured as `captured`.
fn may_start_with(kind: &str, captured: &str) -> bool {
    match kind {
        "expr" | "expr_2021" => matches!(captured, "expr" | "literal" | "block" | "path"),
        "ty" => matches!(captured, "ty" | "path"),
        "pat" | "pat_param" => {
            matches!(captured, "pat" | "expr" | "literal" | "path" | "ty" | "meta")
        }
        "path" | "meta" => matches!(captured, "path" | "ty" | "meta" | "expr" | "pat"),
        "stmt" | "item" => true,
        _ => false,
    }
}

/// The length of `pub`, with its brackets unless they hold a tuple type.
fn visibility_length(tokens: &[Token]) -> usize {
    match tokens {
        [_, open, word, next, ..] if open.kind == L_PAREN => match (word.kind, next.kind) {
            (IN_KW, _) | (CRATE_KW | SELF_KW | SUPER_KW, R_PAREN) => tree_end(tokens, 1),
            _ => 1,
        },
        _ => 1,
    }
}
