//! Gives each round of a call such as `impl_for!(u8, u16, u32)` a unit, so that it can go alone.

use std::ops::Range;

use ra_ap_parser::SyntaxKind::*;

use super::{Collector, Container, Context, PendingCall, Position};
use crate::bundle::model::{MacroId, Round};
use crate::bundle::syntax::{Node, Span, Token, span_of};

impl Collector<'_> {
    /// Walks `tokens`, the items that the macro `id` makes of `call`.
    pub(super) fn walk_rounds(
        &mut self,
        id: MacroId,
        call: &PendingCall,
        tokens: Vec<Token>,
        rounds: &[(Span, Range<usize>)],
        cx: &Context,
    ) {
        let Some(whole) = self.whole_round(id, call, &tokens) else {
            return self.walk_expansion(tokens, Position::Items, cx);
        };
        if rounds.is_empty() {
            self.krate[cx.unit].round = Some(Box::new(whole));
            return self.walk_expansion(tokens, Position::Items, cx);
        }
        for (element, output) in rounds {
            let unit = self.add_unit(cx.unit, Some(*element));
            self.krate[unit].round = Some(Box::new(Round { is_element: true, ..whole.clone() }));
            let cx = Context { unit, ..cx.clone() };
            self.walk_expansion(tokens[output.clone()].to_vec(), Position::Items, &cx);
        }
    }

    /// The text of a method that a round makes, if its macro spells it out, name and all.
    pub(super) fn extent_in_round(&self, item: Node, cx: &Context) -> Option<Span> {
        let is_method = item.kind() == FN && matches!(cx.container, Container::Impl(_));
        let rules = self.krate[cx.unit].round.as_ref().filter(|_| is_method)?.rules;
        let before = item.previous_token()?;
        let is_own = |token: &Token| {
            !token.matched && token.expansion == before.expansion && rules.contains(token.span)
        };
        let is_plain = is_own(before)
            && is_own(item.name()?)
            && is_own(item.tokens().first()?)
            && is_own(item.tokens().last()?);
        let text =
            span_of(item.tokens()).filter(|text| is_plain && before.span.end <= text.start)?;
        // A `$(` before it would mean that it is repeated.
        let extent = before.span.after().to(text);
        (!self.krate.text(extent.before().to(text.before())).contains('$')).then_some(extent)
    }

    /// The call as one round, if its macro holds all of its code.
    fn whole_round(&self, id: MacroId, call: &PendingCall, tokens: &[Token]) -> Option<Round> {
        let cx = &call.cx;
        let is_unit = cx.is_prunable && cx.container == Container::None && !cx.is_conditional();
        let mut at = 0;
        let mut outermost = std::iter::from_fn(|| {
            let token = tokens.get(at)?;
            at = crate::bundle::syntax::tree_end(tokens, at);
            Some(token)
        });
        let makes_impls = outermost.all(|token| !matches!(token.kind, BANG | MOD_KW))
            && tokens.iter().any(|token| token.kind == IMPL_KW);
        // A function that comes whole from an argument or from another macro lies outside the rules.
        let has_own_code = tokens.iter().all(|token| token.kind != FN_KW || !token.matched)
            && !calls_macro_for_members(tokens);
        if !(self.is_library() && is_unit && makes_impls && has_own_code) {
            return None;
        }
        Some(Round { call: call.span()?, rules: self.krate[id].text?, is_element: false })
    }
}

/// Whether a macro is called directly inside the braces of an item.
fn calls_macro_for_members(tokens: &[Token]) -> bool {
    let mut depth = 0;
    tokens.iter().filter(|token| token.is_visible()).any(|token| {
        depth += i32::from(token.opens()) - i32::from(token.closes());
        depth == 1 && token.kind == BANG
    })
}
