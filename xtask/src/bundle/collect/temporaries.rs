//! Notes the temporaries of each statement, and the [sites](crate::bundle::sites) that edition 2024
//! drops them at.

use ra_ap_parser::SyntaxKind::*;

use super::{Collector, Context, Spot};
use crate::bundle::macros::is_standard;
use crate::bundle::model::Need;
use crate::bundle::sites::{
    Condition, Opening, Scrutiny, Site, SiteKind, Statement, Temporary, TemporaryUse,
};
use crate::bundle::syntax::{Node, Span, Token};
use crate::common::config::judge::Edition;

impl Collector<'_> {
    /// Where `child` stands, given that `parent` stands at `spot`.
    pub(super) fn spot_of(&mut self, parent: Node, child: Node, spot: Spot, cx: &Context) -> Spot {
        let operand = Spot {
            is_else_branch: false,
            is_followed: true,
            is_extended: false,
            is_extended_place: false,
            is_tail: false,
            ..spot
        };
        let is_first = || operands(parent).next().is_some_and(|first| first.is(child));
        match parent.kind() {
            BLOCK_EXPR if parent.own_tokens().any(|it| matches!(it.kind, ASYNC_KW | CONST_KW)) => {
                self.statement(parent)
            }
            BLOCK_EXPR => Spot { is_tail: false, is_extended_place: false, ..spot },
            PAREN_EXPR | MACRO_EXPR => spot,
            REF_EXPR => Spot {
                is_extended: spot.is_extended,
                is_extended_place: spot.is_extended,
                ..operand
            },
            FIELD_EXPR if spot.is_extended_place => {
                Spot { is_extended: true, is_extended_place: true, ..operand }
            }
            TUPLE_EXPR
            | ARRAY_EXPR
            | CAST_EXPR
            | RECORD_EXPR
            | RECORD_EXPR_FIELD
            | RECORD_EXPR_FIELD_LIST
            | MATCH_ARM_LIST => Spot { is_extended: spot.is_extended, ..operand },
            MATCH_EXPR if child.kind() == MATCH_ARM_LIST => spot,
            _ if !is_expression(child) => operand,
            IF_EXPR | WHILE_EXPR if is_first() && has_let(child) => {
                self.condition(parent, spot, cx)
            }
            IF_EXPR if is_first() => self.statement(child),
            IF_EXPR | MATCH_ARM => Spot {
                is_extended: spot.is_extended,
                is_else_branch: parent.kind() == IF_EXPR && child.kind() == IF_EXPR,
                ..self.statement(child)
            },
            FOR_EXPR if is_first() => Spot { is_followed: true, ..self.statement(parent) },
            BIN_EXPR if has_let(child) => operand,
            BIN_EXPR if is_lazy(parent) => self.statement(child),
            FN | CONST | STATIC | CLOSURE_EXPR | FOR_EXPR | WHILE_EXPR | LOOP_EXPR | LET_ELSE
            | MATCH_GUARD => self.statement(child),
            EXPR_STMT => self.statement(parent),
            LET_STMT => {
                let opening = if parent.child(LET_ELSE).is_some() {
                    Opening::BeforeElse
                } else {
                    Opening::Around
                };
                let expansion = expansion_of(parent);
                let opening = child.written_in(expansion).map(opening);
                Spot { is_extended: true, ..self.open_statement(opening, expansion) }
            }
            _ => operand,
        }
    }

    /// Notes `child`, once it has been walked at `spot`, if `parent` uses it as a place.
    pub(super) fn note_temporary(&mut self, parent: Node, child: Node, spot: Spot, cx: &Context) {
        if !is_expression(child) {
            return;
        }
        let is_first = || operands(parent).next().is_some_and(|first| first.is(child));
        let has = |kinds: &[_]| parent.own_tokens().any(|token| kinds.contains(&token.kind));
        let usage = match parent.kind() {
            REF_EXPR if spot.is_extended => return,
            FIELD_EXPR if spot.is_extended_place => return,
            REF_EXPR => TemporaryUse::Whole,
            FIELD_EXPR | RECORD_EXPR_FIELD_LIST => TemporaryUse::Field,
            CALL_EXPR if child.kind() == PATH_EXPR => return,
            METHOD_CALL_EXPR | INDEX_EXPR | CALL_EXPR if is_first() => TemporaryUse::Whole,
            PREFIX_EXPR if has(&[STAR]) => TemporaryUse::Whole,
            BIN_EXPR if is_comparison(parent) => TemporaryUse::Whole,
            ARRAY_EXPR if spot.borrows_elements => TemporaryUse::Whole,
            MATCH_EXPR | LET_EXPR => TemporaryUse::Field,
            _ => return,
        };
        let (Some(statement), Some(is_sure)) = (spot.statement, value_of(child)) else { return };
        if let Some(site) = spot.site {
            self.note_site(site, cx);
        }
        if !is_sure && child.kind() == PATH_EXPR {
            return;
        }
        let expansion = self.krate.sites.statements[statement].expansion;
        // What a macro's variable stands for may be a place in another call.
        let is_own = child.tokens().iter().any(|it| it.is_visible() && it.expansion == expansion);
        let span = child.written_in(expansion).filter(|_| is_sure && is_own);
        let usage = self.matching(parent, spot, expansion).map_or(usage, TemporaryUse::Matched);
        self.krate.sites.statements[statement].temporaries.push(Temporary { span, usage });
    }

    /// The right side of an assignment runs first, so its text is no guide to the order of drops.
    pub(super) fn note_assignment(&mut self, node: Node, spot: Spot) {
        let is_assignment = node.own_tokens().any(|it| it.kind == EQ) && !is_comparison(node);
        let has_call = |left: Node| {
            left.descendants().any(|it| value_of(it) == Some(true) && is_expression(it))
        };
        if let Some(statement) = spot.statement
            && is_assignment
            && operands(node).all(has_call)
        {
            self.krate.sites.statements[statement].opening = None;
        }
    }

    /// Where the last expression of `block` stands, given that the block stands at `spot`.
    pub(super) fn tail(&mut self, block: Node, tail: Node, spot: Spot, cx: &Context) -> Spot {
        let visible = || block.tokens().iter().filter(|token| token.is_visible());
        let (Some(open), Some(close)) = (visible().next(), visible().next_back()) else {
            return spot;
        };
        if matches!(tail.kind(), LITERAL | PATH_EXPR) {
            return spot;
        }
        let may_declare = |node: Node| {
            matches!(node.kind(), LET_STMT | MACRO_EXPR) || node.child(MACRO_EXPR).is_some()
        };
        let brace = block.children().any(may_declare).then_some(close.span);
        let text = tail.written_in(open.expansion);
        let head = tail.first_token().map_or(open.span, |first| first.span);
        let site = self.add_site(open.edition, head, SiteKind::Tail(text), spot, cx);
        self.krate.sites.all[site].braces.extend(brace);
        let statement = match open.edition {
            Edition::E2024 => {
                self.open_statement(text.map(Opening::Around), open.expansion).statement
            }
            _ => spot.statement,
        };
        Spot {
            statement,
            site: Some(site),
            is_followed: false,
            is_tail: true,
            is_else_branch: false,
            ..spot
        }
    }

    /// Notes where debug information puts the end of `node`, which is a block's last expression.
    pub(super) fn note_end(&mut self, node: Node, cx: &Context) {
        let Some(site) = self.spot.site.filter(|_| self.spot.is_tail) else { return };
        let visible = || node.tokens().iter().filter(|token| token.is_visible());
        let (Some(first), Some(last)) = (visible().next(), visible().next_back()) else { return };
        // A branch or a block ends at the same place, and has a site of its own.
        if matches!(node.kind(), IF_EXPR | BLOCK_EXPR) {
            return;
        }
        let mut ends = vec![if node.kind() == MACRO_EXPR { first.span } else { last.span }];
        if first.expansion != last.expansion {
            ends.extend(cx.macros.iter().filter_map(|&id| self.krate[id].text));
            ends.extend(cx.call_site);
        }
        self.krate.sites.all[site].ends.extend(ends);
    }

    /// A macro that is a block's last expression has made statements, of which this is the last.
    pub(super) fn move_tail(&mut self, last: Node) {
        if let Some(site) = self.spot.site.filter(|_| self.spot.is_tail) {
            self.krate.sites.all[site].kind = SiteKind::Tail(last.written_in(expansion_of(last)));
        }
    }

    /// A statement that is just `node`.
    fn statement(&mut self, node: Node) -> Spot {
        let brace = node.child(STMT_LIST).filter(|_| node.kind() == BLOCK_EXPR);
        match brace.and_then(Node::first_token) {
            Some(brace) => self.open_statement(Some(Opening::Brace(brace.span)), brace.expansion),
            None => {
                let expansion = expansion_of(node);
                self.open_statement(node.written_in(expansion).map(Opening::Around), expansion)
            }
        }
    }

    pub(super) fn open_statement(&mut self, opening: Option<Opening>, expansion: u32) -> Spot {
        let statements = &mut self.krate.sites.statements;
        statements.push(Statement { opening, expansion, temporaries: Vec::new() });
        Spot { statement: Some(statements.len() - 1), ..Spot::default() }
    }

    /// Where the condition of `node` stands, which has a `let`.
    fn condition(&mut self, node: Node, spot: Spot, cx: &Context) -> Spot {
        let Some(keyword) = node.own_tokens().next() else { return spot };
        let [condition, then, otherwise] = [0, 1, 2].map(|index| operands(node).nth(index));
        let is_chain = condition.is_some_and(|condition| condition.kind() != LET_EXPR);
        let is_loop = node.kind() == WHILE_EXPR;
        if is_loop && !is_chain {
            let body = then.and_then(|body| body.written_in(keyword.expansion));
            let opening = body.map(|body| Opening::Loop(keyword.span, body));
            return Spot { is_followed: true, ..self.open_statement(opening, keyword.expansion) };
        }
        let is_plain = |token: &Token| {
            token.is_word()
                || token.kind.is_literal()
                || !token.is_visible()
                || matches!(
                    token.kind,
                    L_CURLY | R_CURLY | COLON | SEMICOLON | MINUS | LIFETIME_IDENT
                )
        };
        let has_else_code = otherwise.is_some_and(|block| !block.tokens().iter().all(is_plain));
        let parts =
            condition_parts(node, keyword, spot.is_else_branch, self.enclosing_loop.as_ref());
        let kind = SiteKind::Condition { is_chain, has_else_code, parts };
        let site = self.add_site(keyword.edition, keyword.span, kind, spot, cx);
        let end = then.and_then(|then| then.tokens().iter().rfind(|token| token.is_visible()));
        self.krate.sites.all[site].ends.extend(end.map(|end| end.span));
        if is_chain {
            self.note_site(site, cx);
        }
        let statement = match keyword.edition {
            Edition::E2024 => self.open_statement(None, 0).statement,
            _ => spot.statement,
        };
        Spot { statement, site: Some(site), is_followed: true, ..Spot::default() }
    }

    /// The parts of the `match` or the `if let` whose value `parent` holds.
    fn matching(&self, parent: Node, spot: Spot, expansion: u32) -> Option<Box<Scrutiny>> {
        let found = match parent.kind() {
            MATCH_EXPR => {
                let keyword = parent.own_tokens().next().filter(|it| it.expansion == expansion)?;
                Scrutiny { whole: parent.written_in(expansion)?, head: keyword.span, pattern: None }
            }
            LET_EXPR => match &self.krate.sites.all[spot.site?].kind {
                SiteKind::Condition { parts: Some(parts), .. } => {
                    let (pattern, equals) = parts.binding?;
                    Scrutiny {
                        whole: parts.whole,
                        head: parts.keyword.to(equals),
                        pattern: Some(pattern),
                    }
                }
                _ => return None,
            },
            _ => return None,
        };
        Some(Box::new(found))
    }

    pub(super) fn add_site(
        &mut self,
        edition: Edition,
        head: Span,
        kind: SiteKind,
        spot: Spot,
        cx: &Context,
    ) -> usize {
        let statement = spot.statement.or_else(|| self.open_statement(None, 0).statement);
        let sites = &mut self.krate.sites.all;
        let outer = spot.site.map(|outer| &sites[outer]);
        sites.push(Site {
            edition,
            head,
            kind,
            ends: Vec::new(),
            statement: statement.unwrap_or_default(),
            outer: spot.site,
            is_followed: spot.is_followed || outer.is_some_and(|outer| outer.is_followed),
            braces: outer.map_or_else(Vec::new, |outer| outer.braces.clone()),
            is_noted: false,
            is_conditional: cx.is_conditional(),
        });
        sites.len() - 1
    }

    pub(super) fn note_site(&mut self, site: usize, cx: &Context) {
        if !std::mem::replace(&mut self.krate.sites.all[site].is_noted, true) {
            self.need(cx, Need::Site(site));
        }
    }
}

fn condition_parts(
    node: Node,
    keyword: &Token,
    is_else_branch: bool,
    enclosing_loop: Option<&Token>,
) -> Option<Condition> {
    let own = |token: &Token| (token.expansion == keyword.expansion).then_some(token.span);
    let (mut condition, then) = (operands(node).next()?, operands(node).nth(1)?);
    let binding = match condition.own_tokens().collect::<Vec<_>>().as_slice() {
        [word, equals] if word.kind == LET_KW => {
            Some((own(word)?.after().to(own(equals)?.before()), equals.span))
        }
        _ => None,
    };
    let mut ands = Vec::new();
    while condition.kind() == BIN_EXPR && has_let(condition) {
        let mut operator = condition.own_tokens();
        ands.push(own(operator.next()?)?.to(own(operator.next()?)?));
        condition = operands(condition).next()?;
    }
    let else_keyword = node.own_tokens().find(|token| token.kind == ELSE_KW);
    Some(Condition {
        whole: keyword.span.to(node.written_in(keyword.expansion)?),
        keyword: keyword.span,
        is_loop: node.kind() == WHILE_EXPR,
        ands,
        binding,
        then: then.written_in(keyword.expansion)?,
        else_keyword: else_keyword.map(own).map_or(Some(None), |span| span.map(Some))?,
        is_else_branch,
        jumps: plain_jumps(node),
        enclosing_loop: enclosing_loop.and_then(|head| {
            Some((own(head)?, (head.kind == LIFETIME_IDENT).then(|| head.text.clone())))
        }),
    })
}

/// Each `break` and `continue` without a label that leaves `node`.
fn plain_jumps(node: Node) -> Vec<Span> {
    let is_plain = |pair: &&[Token]| {
        matches!(pair[0].kind, BREAK_KW | CONTINUE_KW) && pair[1].kind != LIFETIME_IDENT
    };
    let all = |node: Node| {
        Vec::from_iter(node.tokens().windows(2).filter(is_plain).map(|pair| pair[0].span))
    };
    let loops =
        node.descendants().filter(|it| matches!(it.kind(), FOR_EXPR | LOOP_EXPR | WHILE_EXPR));
    let inner: Vec<Span> = loops.flat_map(all).collect();
    all(node).into_iter().filter(|jump| !inner.contains(jump)).collect()
}

/// The expansion that wrote the syntax of `node` itself.
fn expansion_of(node: Node) -> u32 {
    node.own_tokens().next().or(node.first_token()).map_or(0, |token| token.expansion)
}

pub(super) fn operands<'a>(node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    node.children().filter(|child| is_expression(*child))
}

pub(super) fn is_expression(node: Node) -> bool {
    matches!(
        node.kind(),
        ARRAY_EXPR
            | AWAIT_EXPR
            | BIN_EXPR
            | BLOCK_EXPR
            | BREAK_EXPR
            | CALL_EXPR
            | CAST_EXPR
            | CLOSURE_EXPR
            | CONTINUE_EXPR
            | FIELD_EXPR
            | FOR_EXPR
            | IF_EXPR
            | INDEX_EXPR
            | LET_EXPR
            | LITERAL
            | LOOP_EXPR
            | MACRO_EXPR
            | MATCH_EXPR
            | METHOD_CALL_EXPR
            | PAREN_EXPR
            | PATH_EXPR
            | PREFIX_EXPR
            | RANGE_EXPR
            | RECORD_EXPR
            | REF_EXPR
            | RETURN_EXPR
            | TRY_EXPR
            | TUPLE_EXPR
            | WHILE_EXPR
    )
}

/// Nothing if `node` is a place or has no destructor; else whether it is surely a value.
fn value_of(node: Node) -> Option<bool> {
    let name = || node.child(PATH)?.child(PATH_SEGMENT)?.child(NAME_REF)?.first_token();
    match node.kind() {
        FIELD_EXPR | INDEX_EXPR | LITERAL | REF_EXPR | CAST_EXPR | RANGE_EXPR => None,
        PREFIX_EXPR if node.own_tokens().any(|token| token.kind == STAR) => None,
        PAREN_EXPR => value_of(operands(node).next()?),
        // A name in capitals is a constant or a static; one in camel case is a constructor.
        PATH_EXPR => {
            let name = name().filter(|name| name.text.starts_with(char::is_uppercase))?;
            Some(name.text.contains(char::is_lowercase))
        }
        MACRO_EXPR => Some(node.first_token().is_some_and(|name| is_standard(&name.text))),
        _ => Some(true),
    }
}

fn has_let(node: Node) -> bool {
    node.kind() == LET_EXPR
        || (node.kind() == BIN_EXPR && is_lazy(node) && operands(node).any(has_let))
}

fn operator(node: Node) -> String {
    node.own_tokens().map(|token| token.text.as_str()).collect()
}

fn is_lazy(node: Node) -> bool {
    matches!(operator(node).as_str(), "&&" | "||")
}

fn is_comparison(node: Node) -> bool {
    matches!(operator(node).as_str(), "==" | "!=" | "<" | "<=" | ">" | ">=")
}
