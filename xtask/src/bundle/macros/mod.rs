//! Expands `macro_rules` macros, to learn what a call defines and uses. The bundle keeps the call.

mod hygiene;
mod matcher;
mod parts;
mod standard;
mod transcriber;

use std::ops::Range;

pub(super) use self::hygiene::make_hygienic;
use self::matcher::Matcher;
use self::parts::{RulePart, parse_parts, variables};
pub(super) use self::standard::{arguments_tree, is_standard};
pub(super) use self::transcriber::{ExpansionError, MOST_TOKENS};
use super::syntax::{Span, Token, span_of, tree_end};

/// A macro's rules.
#[derive(Debug)]
pub(super) struct MacroRules(Vec<(Vec<RulePart>, Vec<RulePart>)>);

pub(super) struct Expansion {
    pub tokens: Vec<Token>,
    /// The fragment kinds that, in another edition, would have taken other tokens.
    pub edition_bound: Vec<Token>,
    /// If the rule does nothing but repeat, and would take each element of its list alone: each
    /// element, and the tokens that come of it.
    pub rounds: Vec<(Span, Range<usize>)>,
}

impl MacroRules {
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
    ) -> Result<Expansion, ExpansionError> {
        let mut matcher = Matcher::default();
        let mut rules = self.0.iter().enumerate();
        let found =
            rules.find_map(|(index, (pattern, _))| Some((index, matcher.all(pattern, arguments)?)));
        let (index, captures) = found.ok_or(ExpansionError::Mismatch)?;
        let (pattern, body) = &self.0[index];
        let (tokens, ends) = transcriber::transcribe(body, &captures, mark)?;
        let list = driving_list(pattern, body).and_then(|list| {
            let (_, elements) =
                matcher.lists.iter().rfind(|(part, _)| std::ptr::eq(*part, list))?;
            let spans = elements.iter().map(|element| span_of(element));
            let spans = spans.collect::<Option<Vec<Span>>>()?;
            let is_taken_earlier = |call: Vec<Token>| {
                let mut earlier = self.0[..index].iter();
                earlier.any(|(pattern, _)| Matcher::default().all(pattern, &call).is_some())
            };
            (!single_calls(arguments, elements)?.any(is_taken_earlier)).then_some(spans)
        });
        let starts = std::iter::once(0).chain(ends.iter().copied());
        let outputs = starts.zip(ends.iter().copied()).map(|(start, end)| start..end);
        Ok(Expansion {
            tokens,
            edition_bound: matcher.edition_bound.into_iter().cloned().collect(),
            rounds: list.into_iter().flatten().zip(outputs).collect(),
        })
    }
}

/// `arguments` with each of their `elements` alone in place of the whole list.
fn single_calls(
    arguments: &[Token],
    elements: &[&[Token]],
) -> Option<impl Iterator<Item = Vec<Token>>> {
    let position = |token: &Token| arguments.iter().position(|it| std::ptr::eq(it, token));
    let before = &arguments[..position(elements.first()?.first()?)?];
    let after = &arguments[position(elements.last()?.last()?)? + 1..];
    Some(elements.iter().map(move |element| [before, element, after].concat()))
}

/// The one repetition of `pattern`, if `body` is one repetition too.
fn driving_list<'a>(pattern: &'a [RulePart], body: &[RulePart]) -> Option<&'a RulePart> {
    let [RulePart::Repetition { parts, separator, .. }] = body else { return None };
    let used = variables(parts);
    let mut lists = Vec::new();
    let mut ahead: Vec<&RulePart> = pattern.iter().collect();
    while let Some(part) = ahead.pop() {
        match part {
            RulePart::Group { parts, .. } => ahead.extend(parts),
            RulePart::Repetition { parts, .. }
                if variables(parts).iter().any(|it| used.contains(it)) =>
            {
                lists.push(part)
            }
            _ => {}
        }
    }
    lists.pop().filter(|_| lists.is_empty() && separator.is_empty())
}
