//! Walks all syntax that is not an item, noting what it names.

use ra_ap_parser::SyntaxKind::*;

use super::temporaries::{is_expression, operands};
use super::{Collector, Container, Context, Position, Spot};
use crate::bundle::model::{Access, Need, PathUse};
use crate::bundle::rewrite::Rewrite;
use crate::bundle::sites::SiteKind;
use crate::bundle::syntax::{Node, Token};

impl Collector<'_> {
    pub(super) fn walk(&mut self, node: Node, cx: &Context) {
        self.walk_at(node, cx, Position::Expression, true);
    }

    pub(super) fn walk_children(&mut self, node: Node, cx: &Context) {
        node.children().for_each(|child| self.walk_child(node, child, cx));
    }

    pub(super) fn walk_child(&mut self, parent: Node, child: Node, cx: &Context) {
        let outer = self.spot;
        let spot = Spot { borrows_elements: false, ..outer };
        let inner = self.spot_of(parent, child, spot, cx);
        self.spot = inner;
        let is_statement = parent.kind() == EXPR_STMT;
        let position = if is_statement { Position::Statements } else { Position::Expression };
        // Without its first element and comma, a pair would be a value in parentheses.
        self.walk_at(child, cx, position, parent.kind() != TUPLE_EXPR);
        self.spot = outer;
        self.note_temporary(parent, child, outer, cx);
    }

    /// `position` is what a macro call would expand to if `node` is one. `may_cut` says that the
    /// syntax around `node` stays the same without it.
    fn walk_at(&mut self, node: Node, cx: &Context, position: Position, may_cut: bool) {
        if is_item(node) {
            let spot = std::mem::take(&mut self.spot);
            self.item(node, cx);
            self.spot = spot;
        } else if let Some(first) = node.children().next().filter(|first| first.kind() == ATTR) {
            let is_inner = first.tokens().get(1).is_some_and(|token| token.kind == BANG);
            if let Some(cx) = self.apply_attributes(node, cx, may_cut && !is_inner) {
                self.walk_past_attributes(node, &cx, position);
            }
        } else {
            self.walk_past_attributes(node, cx, position);
        }
    }

    fn walk_past_attributes(&mut self, node: Node, cx: &Context, position: Position) {
        if is_expression(node) {
            self.note_end(node, cx);
        }
        self.note_new_syntax(node, cx);
        match node.kind() {
            ATTR | NAME | NAME_REF | LIFETIME => return,
            PATH => return self.path_node(node, cx, PathUse::Plain),
            VISIBILITY => {
                self.visibility(Some(node), cx);
                return;
            }
            ERROR | TOKEN_TREE => return self.loose_tokens(node.tokens(), cx),
            LITERAL => return self.protect_literals(node.tokens(), cx),
            MACRO_EXPR => return self.macro_node(node, cx, position),
            MACRO_TYPE => return self.macro_node(node, cx, Position::Type),
            MACRO_PAT => return self.macro_node(node, cx, Position::Pattern),
            STMT_LIST => return self.block(node, cx),
            MACRO_STMTS => return self.statements(node, cx),
            // It is a constant if there is one of that name, else a new variable.
            IDENT_PAT => {
                if let Some(name) = node.name() {
                    self.variables.insert((cx.unit, name.name()));
                    self.mention(std::slice::from_ref(name), cx, PathUse::Plain);
                }
            }
            METHOD_CALL_EXPR => {
                if let Some(name) = node.child(NAME_REF).and_then(Node::first_token) {
                    self.member(name, cx, Access::Method);
                    if name.text == "into_iter" {
                        self.note_into_iter(node, name, cx);
                    }
                }
            }
            BIN_EXPR => self.note_assignment(node, self.spot),
            CLOSURE_EXPR => self.closure(node, cx),
            FOR_EXPR | LOOP_EXPR | WHILE_EXPR => {
                let outer =
                    std::mem::replace(&mut self.enclosing_loop, node.first_token().cloned());
                self.walk_children(node, cx);
                self.enclosing_loop = outer;
                return;
            }
            _ => {}
        }
        self.walk_children(node, cx);
    }

    /// Editions differ in whether `.into_iter()` takes an array or a boxed slice by value.
    fn note_into_iter(&mut self, call: Node, name: &Token, cx: &Context) {
        let written = |node: Node| node.written_in(name.expansion);
        let parts = operands(call).next().and_then(written).zip(written(call));
        let site = self.add_site(name.edition, name.span, SiteKind::IntoIter(parts), self.spot, cx);
        self.note_site(site, cx);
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
        let spot = self.spot;
        let statements: Vec<Node> = list.children().collect();
        // `cfg` may remove what follows a block, which is then the last expression.
        let last_sure = statements.iter().rposition(|it| !has_attribute(*it)).unwrap_or(0);
        for (index, &statement) in statements.iter().enumerate() {
            let is_open = statement.kind() == EXPR_STMT && statement.own_tokens().next().is_none();
            let tail = if is_open { statement.children().next() } else { Some(statement) };
            let tail = tail.filter(|&tail| index >= last_sure && is_expression(tail));
            self.spot = match tail {
                None => Spot::default(),
                Some(tail) if list.kind() == STMT_LIST => self.tail(list, tail, spot, cx),
                Some(_) => spot,
            };
            if let Some(tail) = tail.filter(|_| list.kind() == MACRO_STMTS && index > 0) {
                self.move_tail(tail);
            }
            self.walk_at(tail.unwrap_or(statement), cx, Position::Statements, true);
        }
        self.spot = spot;
    }

    pub(super) fn member(&mut self, name: &Token, cx: &Context, access: Access) {
        let may_be_skipped = cx.is_debug_only;
        self.need(cx, Need::Member { scope: cx.scope, name: name.name(), access, may_be_skipped });
    }

    /// A macro can turn documentation into a string that the program uses: that text stays.
    pub(super) fn protect_literals(&mut self, tokens: &[Token], cx: &Context) {
        for literal in tokens.iter().filter(|token| token.kind == STRING && token.matched) {
            self.rewrite(cx, Rewrite::forbid(literal.span));
        }
    }
}

fn has_attribute(statement: Node) -> bool {
    statement.first_token().is_some_and(|first| first.kind == POUND)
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
