//! Notes the closures that use only a part of a variable: up to 2018 they capture all of it.

use ra_ap_parser::SyntaxKind::*;

use super::temporaries::{is_expression, operands};
use super::{Collector, Context};
use crate::bundle::sites::SiteKind;
use crate::bundle::syntax::{Node, Token, format_captures, span_of};

/// A variable from outside the closure, and whether this use may take only a part of it.
type Use = (Token, bool);

impl Collector<'_> {
    pub(super) fn closure(&mut self, node: Node, cx: &Context) {
        let (Some(head), Some(body)) = (node.first_token(), operands(node).last()) else { return };
        let mut uses = Vec::new();
        free_variables(node, false, &mut Vec::new(), &mut uses);
        if !uses.iter().any(|(_, is_partial)| *is_partial) {
            return;
        }
        // The others may be functions. All are listed, as the order of captures is that of drops.
        uses.retain(|(name, is_partial)| {
            *is_partial || name.kind == SELF_KW || self.variables.contains(&(cx.unit, name.name()))
        });
        let can_be_named = uses.iter().all(|(name, _)| name.expansion == head.expansion);
        let mut variables = Vec::new();
        for (name, _) in uses {
            variables.extend((!variables.contains(&name.text)).then_some(name.text));
        }
        let block = body.child(STMT_LIST).filter(|_| node.child(RET_TYPE).is_some());
        let body = match block.and_then(Node::first_token) {
            Some(brace) => Some(brace.span.after()),
            None => body.written_in(head.expansion),
        };
        let kind = SiteKind::Closure { body, variables: can_be_named.then_some(variables) };
        let site = self.add_site(head.edition, head.span, kind, Default::default(), cx);
        let definitions = cx.macros.iter().filter_map(|&id| self.krate[id].text);
        let call = cx.call.and_then(|call| span_of(&self.krate[call].tokens));
        self.krate.sites.all[site].ends =
            definitions.chain(call).chain(cx.around.iter().copied()).collect();
        self.note_site(site, cx);
    }
}

/// Adds the uses in `node` of variables that are not `bound`, in the order of evaluation.
fn free_variables<'a>(
    node: Node<'a>,
    is_partial: bool,
    bound: &mut Vec<&'a Token>,
    uses: &mut Vec<Use>,
) {
    let mut mention = |name: &Token, is_partial: bool| {
        let is_variable =
            matches!(name.kind, IDENT | SELF_KW) && !name.text.starts_with(char::is_uppercase);
        let is_bound =
            bound.iter().any(|it| it.text == name.text && it.expansion == name.expansion);
        uses.extend((is_variable && !is_bound).then(|| (name.clone(), is_partial)));
    };
    match (node.kind(), node.tokens()) {
        (PATH_EXPR, [name]) => return mention(name, is_partial),
        (PATH_EXPR | PATH | FN | IMPL | MACRO_RULES, _) => return,
        (RECORD_EXPR_FIELD, [name]) => return mention(name, false),
        (TOKEN_TREE, tokens) => {
            for (at, token) in tokens.iter().enumerate().skip(1) {
                let kind = |at: usize| tokens.get(at).map_or(EOF, |token| token.kind);
                if token.kind == STRING {
                    let words = format_captures(&token.text).into_iter();
                    words.for_each(|word| mention(&token.recast(IDENT, word), false));
                } else if kind(at - 1) != DOT {
                    let has_field = kind(at + 1) == DOT && !matches!(kind(at + 3), L_PAREN | COLON);
                    mention(token, has_field && !tokens[at + 1].joint);
                }
            }
            return;
        }
        (IDENT_PAT, _) => bound.extend(node.name()),
        _ => {}
    }
    let outer = bound.len();
    let takes_part = match node.kind() {
        FIELD_EXPR | MATCH_EXPR | LET_EXPR => true,
        LET_STMT => node.child(IDENT_PAT).is_none(),
        PREFIX_EXPR => node.own_tokens().any(|token| token.kind == STAR),
        kind => kind == PAREN_EXPR && is_partial,
    };
    // A pattern comes into scope after the value that it takes apart.
    let value =
        operands(node).next().filter(|_| matches!(node.kind(), LET_STMT | LET_EXPR | FOR_EXPR));
    let others = node.children().filter(|child| value.is_none_or(|value| !value.is(*child)));
    for child in value.into_iter().chain(others) {
        free_variables(child, takes_part && is_expression(child), bound, uses);
    }
    if matches!(node.kind(), STMT_LIST | MATCH_ARM | CLOSURE_EXPR | FOR_EXPR | IF_EXPR | WHILE_EXPR)
    {
        bound.truncate(outer);
    }
}
