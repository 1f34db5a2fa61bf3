//! Replaces a macro call by its expansion, where the call itself cannot go in the bundle.
//!
//! The expansion becomes a source of its own, and is read like any file.

use std::sync::Arc;

use ra_ap_parser::SyntaxKind::*;

use super::temporaries::is_expression;
use super::{Collector, Container, Context, PendingCall, Position};
use crate::bundle::cfg::Truth;
use crate::bundle::macros::make_hygienic;
use crate::bundle::model::{MacroId, Need, SourceId};
use crate::bundle::rewrite::{Piece, Refusal, Rewrite};
use crate::bundle::syntax::{self, Name, Node, Source, Span, Token, Tree, tree_end};

/// The tokens that a macro made, and where they go.
pub(super) struct Output {
    pub tokens: Vec<Token>,
    /// The mark of those that are hygienic: the macro's own.
    pub expansion: u32,
    pub position: Position,
    /// The call.
    pub site: Span,
}

impl Collector<'_> {
    /// Writes out the expansion `tokens` of `call` if one text cannot serve all calls of its macro.
    pub(super) fn inline_if_needed(
        &mut self,
        id: MacroId,
        call: &PendingCall,
        tokens: &[Token],
        expansion: u32,
    ) -> bool {
        let definition = &self.krate[id];
        let is_own = |token: &Token| token.expansion == expansion;
        // These mean something else in each crate that calls the macro.
        let is_relative = definition.is_exported
            && self.is_library()
            && tokens
                .iter()
                .any(|it| is_own(it) && matches!(it.text.as_str(), "crate" | "feature"));
        if is_relative {
            self.lessons.inlined.insert((id.krate, definition.name.clone()));
            self.inline_callers(&call.cx);
        }
        // Text cannot say that a fragment is one piece, so a call that takes one goes too.
        let has_fragments = call.arguments().iter().any(|token| !token.is_visible());
        let is_wanted = has_fragments
            || self.setting.writes_out
                && matches!(call.position, Position::Expression | Position::Statements)
            || self.lessons.inlined.contains(&(id.krate, self.krate[id].name.clone()));
        if !is_wanted || !call.cx.is_verbatim {
            return false;
        }
        let inlined = self.replace_by_output(call, tokens.to_vec(), expansion);
        if let (Err(refusal), true) = (&inlined, has_fragments) {
            self.need(&call.cx, Need::Refusal(refusal.clone()));
        }
        inlined.is_ok()
    }

    /// Has the next reading write out the macro calls that lead to `cx`.
    pub(super) fn inline_callers(&mut self, cx: &Context) {
        let callers = cx.macros.iter().map(|&id| (id.krate, self.krate[id].name.clone()));
        self.lessons.inlined.extend(callers);
    }

    pub(super) fn replace_by_output(
        &mut self,
        call: &PendingCall,
        mut tokens: Vec<Token>,
        expansion: u32,
    ) -> Result<(), Refusal> {
        let mut span = call.span().ok_or_else(|| Refusal::scattered(call.site(), "this call"))?;
        let mut cx = call.cx.clone();
        cx.is_prunable &= call.position == Position::Items && cx.container == Container::None;
        if let Some(guard) = &call.guard {
            span = guard.start.to(span);
            tokens = guard_each_item(tokens, &guard.enabled, &call.tokens[0]);
            cx.condition = guard.outer.clone();
        }
        let [before, after] = call.neighbours;
        let mark = |kind, text| call.tokens[0].recast(kind, text);
        if call.guard.is_none()
            && cx.condition != self.krate[cx.scope].condition
            && before == Some(R_BRACK)
        {
            // An attribute covers one statement, so several go in a block, which hides what they declare.
            let tree = Tree::parse(tokens.clone(), &call.position.entry());
            let mut statements = tree.root().into_iter().flat_map(Node::children);
            if statements.any(|it| it.kind() != EXPR_STMT && !is_expression(it)) {
                let cause = "this macro call must be written out, and its `cfg` would then cover only a part";
                return Err(Refusal::new(
                    span,
                    cause,
                    "put the call in a block or a module, and the `cfg` on that",
                ));
            }
            tokens = [vec![mark(L_CURLY, "{")], tokens, vec![mark(R_CURLY, "}")]].concat();
        }
        let stands_alone = matches!(before, Some(L_PAREN | L_BRACK | COMMA | EQ))
            && matches!(after, Some(R_PAREN | R_BRACK | COMMA | SEMICOLON));
        // A block at the start of a statement would end that statement.
        let is_one_piece = tree_end(&tokens, 0) == tokens.len()
            && tokens.first().is_none_or(|it| it.is_visible() && it.kind != L_CURLY);
        let may_come_apart = match call.position {
            Position::Expression => true,
            Position::Type => tokens.iter().any(|token| token.kind == PLUS),
            Position::Pattern => tokens.iter().any(|token| matches!(token.kind, PIPE | DOT)),
            Position::Items | Position::Statements => false,
        };
        if may_come_apart && !stands_alone && !is_one_piece {
            tokens.insert(0, mark(L_PAREN, "("));
            tokens.push(mark(R_PAREN, ")"));
        } else if call.position == Position::Statements
            && !matches!(after, None | Some(SEMICOLON | R_CURLY))
        {
            tokens.push(mark(SEMICOLON, ";"));
        }
        let output = Output { tokens, expansion, position: call.position, site: span };
        let file = self.read_output(output, &cx)?;
        self.rewrite(&call.cx, Rewrite::replace(span, Piece::File(file)));
        Ok(())
    }

    /// Makes a source of `output`, and walks it.
    pub(super) fn read_output(
        &mut self,
        output: Output,
        cx: &Context,
    ) -> Result<SourceId, Refusal> {
        let Output { tokens, expansion, position, site } = output;
        let lex =
            |span: &Span| syntax::lex(self.krate.text(*span), span.source, self.krate.edition);
        let around = cx.around.iter().filter(|_| position != Position::Items);
        let around: Vec<Token> = around.flat_map(lex).flatten().collect();
        // What the judge's own macros declare cannot be seen.
        let has_unknown = !self.setting.dependencies.provided.is_empty();
        let may_be_variable =
            |name: &Name| has_unknown || self.variables.contains(&(cx.unit, name.clone()));
        let tree = Tree::parse(tokens, &position.entry());
        let tokens = make_hygienic(&tree, expansion, &around, may_be_variable).map_err(|name| {
            let cause = format!(
                "this macro call must be written out, and its own `{name}` would then be \
                 taken for the caller's"
            );
            Refusal::new(site, cause, format!("give your `{name}` another name"))
        })?;

        let id = SourceId { krate: self.krate.id, index: self.krate.sources.len() as u32 };
        let holder = &self.krate[site.source];
        let line = holder.text[..site.start as usize].rsplit('\n').next().unwrap_or_default();
        let indent = line.len() - line.trim_start().len();
        let (text, mut placed) = syntax::print(&tokens, id, indent, |id| &self.krate[id].text);
        let author = |(token, placed): (&Token, &Token)| {
            let written = if site.contains(token.span) { token.span } else { site };
            (placed.span.start as usize, holder.clone(), written.start as usize)
        };
        let start = (0, holder.clone(), site.start as usize);
        let authors = [start].into_iter().chain(tokens.iter().zip(&placed).map(author)).collect();
        let mut migrations = Vec::new();
        for token in placed.iter_mut().filter(|token| token.kind == IDENT) {
            migrations.extend(syntax::migrate(&mut vec![token.clone()], token.edition));
        }
        let whole = Span::new(id, 0..text.len());
        let source = Source { path: holder.path.clone(), text, migrations, authors };
        self.krate.sources.push(Arc::new(source));

        let cx = Context {
            depth: cx.depth + 1,
            around: cx.around.iter().copied().chain([whole]).collect(),
            ..cx.clone()
        };
        self.walk_expansion(placed, position, &cx);
        Ok(id)
    }
}

/// `items`, each under the `cfg` that their call was under. The new tokens stand at `head`.
fn guard_each_item(items: Vec<Token>, enabled: &Truth, head: &Token) -> Vec<Token> {
    let attribute = syntax::lex(&enabled.attribute(), head.span.source, head.edition);
    let attribute = attribute.unwrap_or_default();
    let tree = Tree::parse(items, &Position::Items.entry());
    let items = tree.root().into_iter().flat_map(Node::children);
    let mut starts = items.filter_map(Node::first_token).peekable();
    let mut guarded = Vec::new();
    for token in tree.tokens() {
        if starts.next_if(|&start| std::ptr::eq(start, token)).is_some() {
            guarded.extend(attribute.iter().map(|it| head.recast(it.kind, &it.text)));
        }
        guarded.push(token.clone());
    }
    guarded
}
