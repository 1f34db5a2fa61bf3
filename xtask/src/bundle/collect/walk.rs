//! Walks all syntax that is not an item, noting what it names.

use ra_ap_parser::SyntaxKind::*;

use super::calls::Position;
use super::{Collector, Container, Context};
use crate::bundle::model::{Access, Need, Usage};
use crate::bundle::rewrite::Rewrite;
use crate::bundle::syntax::{Node, Token};

impl Collector<'_> {
    pub(super) fn walk(&mut self, node: Node, cx: &Context) {
        self.walk_at(node, cx, Position::Expression);
    }

    pub(super) fn walk_children(&mut self, node: Node, cx: &Context) {
        node.children().for_each(|child| self.walk(child, cx));
    }

    /// `position` is what a macro call would expand to if `node` is one.
    fn walk_at(&mut self, node: Node, cx: &Context, position: Position) {
        if is_item(node) {
            return self.item(node, cx);
        }
        if node.children().next().is_some_and(|first| first.kind() == ATTR) {
            if let Some(cx) = self.apply_attributes(node, cx) {
                self.walk_past_attributes(node, &cx, position);
            }
        } else {
            self.walk_past_attributes(node, cx, position);
        }
    }

    fn walk_past_attributes(&mut self, node: Node, cx: &Context, position: Position) {
        match node.kind() {
            ATTR | NAME | NAME_REF | LIFETIME => {}
            PATH => self.path_node(node, cx, Usage::Plain),
            VISIBILITY => drop(self.visibility(Some(node), cx)),
            ERROR | TOKEN_TREE => self.loose_tokens(node.tokens(), cx),
            LITERAL => self.protect_literals(node.tokens(), cx),
            MACRO_EXPR => self.macro_node(node, cx, position),
            MACRO_TYPE => self.macro_node(node, cx, Position::Type),
            MACRO_PAT => self.macro_node(node, cx, Position::Pattern),
            STMT_LIST => self.block(node, cx),
            MACRO_STMTS => self.statements(node, cx),
            EXPR_STMT => {
                node.children().for_each(|child| self.walk_at(child, cx, Position::Statements))
            }
            // It is a constant if there is one of that name, else a new variable.
            IDENT_PAT => {
                if let Some(name) = node.name() {
                    self.mention(std::slice::from_ref(name), cx, Usage::Plain);
                }
                self.walk_children(node, cx);
            }
            METHOD_CALL_EXPR => {
                if let Some(name) = node.child(NAME_REF).and_then(Node::first_token) {
                    self.member(name, cx, Access::Method);
                }
                self.walk_children(node, cx);
            }
            _ => self.walk_children(node, cx),
        }
    }

    fn macro_node(&mut self, node: Node, cx: &Context, position: Position) {
        if let Some(call) = node.child(MACRO_CALL) {
            self.call_node(call, cx, position);
        }
    }

    fn block(&mut self, block: Node, cx: &Context) {
        let may_declare = |statement: Node| {
            is_item(statement)
                || statement.kind() == MACRO_EXPR
                || statement.child(MACRO_EXPR).is_some()
        };
        let mut inner = Context { is_prunable: false, container: Container::None, ..cx.clone() };
        if block.children().any(may_declare) {
            inner.scope = self.add_scope(Some(cx), None);
        }
        let link = self.link;
        self.statements(block, &inner);
        self.link = link;
    }

    fn statements(&mut self, list: Node, cx: &Context) {
        list.children().for_each(|statement| self.walk_at(statement, cx, Position::Statements));
    }

    pub(super) fn member(&mut self, name: &Token, cx: &Context, access: Access) {
        self.need(cx, Need::Member { scope: cx.scope, name: name.name(), access });
    }

    /// A macro can turn a doc comment into a string that the program uses: that comment stays.
    pub(super) fn protect_literals(&mut self, tokens: &[Token], cx: &Context) {
        for literal in tokens.iter().filter(|token| token.kind == STRING && token.matched) {
            if self.krate.text(literal.span).starts_with('/') {
                self.rewrite(cx, Rewrite::forbid(literal.span));
            }
        }
    }
}

fn is_item(node: Node) -> bool {
    matches!(
        node.kind(),
        CONST
            | ENUM
            | EXTERN_BLOCK
            | EXTERN_CRATE
            | FN
            | IMPL
            | MACRO_CALL
            | MACRO_RULES
            | MODULE
            | STATIC
            | STRUCT
            | TRAIT
            | TYPE_ALIAS
            | UNION
            | USE
    )
}
