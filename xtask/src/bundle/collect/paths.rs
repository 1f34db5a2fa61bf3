//! Notes paths, visibilities, and the names in tokens whose grammar is unknown.

use ra_ap_parser::SyntaxKind::*;

use super::{Collector, Context, Position};
use crate::bundle::model::{Access, ExternCrate, Need, Path, PathUse, Start, Visibility};
use crate::bundle::rewrite::{Piece, Refusal, Rewrite};
use crate::bundle::syntax::{Node, Span, Token, Tree, span_of, split_commas, tree_end, visible};

/// The segments of a path, from the first to the last.
pub(super) fn segments(path: Node) -> Vec<Node> {
    let qualifiers = std::iter::successors(Some(path), |path| path.child(PATH));
    let mut segments: Vec<Node> = qualifiers.filter_map(|path| path.child(PATH_SEGMENT)).collect();
    segments.reverse();
    segments
}

/// A path's leading colons and names, without generic arguments. `<T>::a` has no such form.
pub(super) fn plain_path(path: Node) -> Option<Vec<Token>> {
    let colons = path
        .tokens()
        .iter()
        .filter(|token| token.is_visible())
        .take_while(|token| token.kind == COLON);
    let mut tokens: Vec<Token> = colons.cloned().collect();
    for segment in segments(path) {
        tokens.push(segment.child(NAME_REF)?.first_token()?.clone());
    }
    Some(tokens)
}

impl Collector<'_> {
    pub(super) fn path_node(&mut self, node: Node, cx: &Context, usage: PathUse) {
        let plain = plain_path(node);
        if let Some(tokens) = &plain {
            self.mention(tokens, cx, usage);
        }
        for segment in segments(node) {
            if let Some(name) =
                segment.child(NAME_REF).and_then(Node::first_token).filter(|_| plain.is_none())
            {
                self.member(name, cx, Access::Path);
            }
            self.walk_children(segment, cx);
        }
    }

    /// Notes the path that `tokens` spell.
    pub(super) fn mention(&mut self, tokens: &[Token], cx: &Context, usage: PathUse) {
        match tokens {
            [only] if matches!(only.kind, SELF_KW | SELF_TYPE_KW) && usage == PathUse::Plain => {}
            [first, rest @ ..] if first.kind == SELF_TYPE_KW => {
                rest.iter()
                    .filter(|name| name.is_segment())
                    .for_each(|name| self.member(name, cx, Access::Path));
            }
            [first, rest @ ..] if !rest.is_empty() && cx.parameters.contains(&first.name()) => {
                // `T::Item::new` may be any type's.
                for (index, name) in rest.iter().filter(|name| name.is_segment()).enumerate() {
                    self.member(
                        name,
                        cx,
                        if index == 0 { Access::TraitPath } else { Access::Path },
                    );
                }
            }
            _ => {
                let Some(path) = self.path(tokens, cx, usage) else { return };
                if path.segments.last().is_some_and(|last| last == "stderr")
                    && path.segments.len() > 1
                {
                    self.note_standard_error(path.head, cx);
                }
                self.need(cx, Need::Path(path));
            }
        }
    }

    pub(super) fn note_standard_error(&mut self, span: Span, cx: &Context) {
        if self.setting.package.is_local && !cx.is_debug_only {
            self.need(cx, Need::StandardError(cx.call_site.unwrap_or(span), cx.condition.clone()));
        }
    }

    /// The path that `tokens` spell; the colons between its segments may be left out.
    pub(super) fn path(&mut self, tokens: &[Token], cx: &Context, usage: PathUse) -> Option<Path> {
        let head_at = tokens.iter().position(Token::is_segment)?;
        let head = &tokens[head_at];
        let segments: Vec<_> =
            tokens.iter().filter(|token| token.is_segment()).map(Token::name).collect();
        self.note_new_path(&segments, head.span, cx);
        let colons = span_of(&tokens[..head_at]);
        let start = match colons {
            Some(colons) => Start::Global { colons, is_apart: false },
            None if head.text == "$crate" => Start::DefiningCrate,
            None if head.local_inner && usage == PathUse::Macro && segments.len() == 1 => {
                Start::LocalInner
            }
            None => Start::Relative,
        };
        if segments.len() > 1 || matches!(usage, PathUse::Import { .. } | PathUse::Module { .. }) {
            self.read_dependency(&segments[0]);
            if let Some(&ExternCrate::Bundled(id)) = self.krate.extern_prelude.get(&segments[0]) {
                self.link_crate(id);
            }
        }
        if matches!(&segments[..], [std, os, system, ..] if std == "std" && os == "os" && ["unix", "fd", "linux"].contains(&system.as_str()))
        {
            self.need(cx, Need::Unix(head.span, cx.condition.clone()));
        }
        if head.matched
            && segments.len() == 1
            && matches!(usage, PathUse::Import { .. } | PathUse::Module { unnamed: Some(_) })
            && self.krate.extern_prelude.contains_key(&segments[0])
        {
            // Importing a crate itself takes a longer path, which an argument may have no room for.
            self.inline_callers(cx);
        }
        Some(Path {
            scope: cx.scope,
            segments,
            usage,
            start,
            head: head.span,
            edition: head.edition,
            home: head.home,
            is_shared: !cx.is_verbatim,
            macros: self.link,
        })
    }

    /// Takes every word in `tokens` for whatever it could be.
    pub(super) fn loose_tokens(&mut self, tokens: &[Token], cx: &Context) {
        let is_colons =
            |at: usize| tokens.get(at).is_some_and(|token| token.kind == COLON && token.joint);
        let is_segment = |at: usize| tokens.get(at).is_some_and(Token::is_segment);
        self.protect_literals(tokens, cx);
        let mut at = 0;
        while at < tokens.len() {
            let previous = tokens[..at].iter().rfind(|token| token.is_visible());
            let start = at;
            at += if is_colons(at) && is_segment(at + 2) { 2 } else { 0 };
            if !is_segment(at) {
                at = self.loose_block(tokens, at, cx).unwrap_or(at + 1);
                continue;
            }
            while is_colons(at + 1) && is_segment(at + 3) {
                at += 3;
            }
            at += 1;
            let path = &tokens[start..at];
            let follows_dot = previous.is_some_and(|dot| dot.kind == DOT)
                && !(start > 1 && tokens[start - 2].joint);
            let follows_type = is_colons(start)
                && previous.is_some_and(|token| token.kind == R_ANGLE || token.is_segment());
            let is_arrow =
                start > 1 && tokens[start - 2].joint && tokens[start - 2].kind != R_ANGLE;
            match &tokens[at..] {
                [bang, open, ..] if bang.kind == BANG && !bang.joint && open.opens() => {
                    at = tree_end(tokens, at + 1);
                    self.call(&tokens[start..at], None, cx, Position::Expression);
                }
                [open, ..]
                    if matches!(path[0].text.as_str(), "cfg" | "cfg_attr")
                        && open.kind == L_PAREN =>
                {
                    let inside = &tokens[at + 1..tree_end(tokens, at) - 1];
                    let predicate = split_commas(inside).first().copied().unwrap_or_default();
                    let mut needs = Vec::new();
                    self.evaluate_in_place(&visible(predicate), &mut needs, cx);
                    self.krate[cx.unit].needs.extend(needs);
                    at += 1 + predicate.len();
                }
                _ if follows_dot || (follows_type && !is_arrow) => {
                    path.iter()
                        .filter(|name| name.is_segment())
                        .for_each(|name| self.member(name, cx, Access::Path));
                }
                _ => self.mention(path, cx, PathUse::Any),
            }
        }
    }

    /// Walks the block that starts at `at`, if one does, and returns where it ends.
    fn loose_block(&mut self, tokens: &[Token], at: usize, cx: &Context) -> Option<usize> {
        let end =
            tokens.get(at).filter(|open| open.kind == L_CURLY).map(|_| tree_end(tokens, at))?;
        let tree = Tree::parse(tokens[at..end].to_vec(), &ra_ap_parser::TopEntryPoint::Expr);
        let root = tree.root().filter(|_| tree.error().is_none())?;
        self.walk(root, cx);
        Some(end)
    }

    /// Notes text that the bundle must change, and that a macro puts together from several places.
    pub(super) fn scattered(&mut self, span: Span, what: &str, cx: &Context) {
        self.inline_callers(cx);
        self.need(cx, Need::Refusal(Refusal::scattered(span, what)));
    }

    /// Reads a visibility, and keeps `pub(crate)` from meaning the whole bundle.
    pub(super) fn visibility(&mut self, node: Option<Node>, cx: &Context) -> Visibility {
        let module = self.krate.module_of(cx.scope);
        let tokens = node.map_or_else(Vec::new, |node| visible(node.tokens()));
        let restriction = match tokens.as_slice() {
            [] => return Visibility::Within(module),
            [_, _, inside @ .., _] => inside,
            _ => return Visibility::Public,
        };
        match restriction {
            [word] if word.kind == CRATE_KW => self.narrow_to_crate(word.span, cx),
            [word, path @ ..] if word.kind == IN_KW => {
                self.mention(path, cx, PathUse::Module { unnamed: None })
            }
            _ => {}
        }
        let mut outward: Vec<_> =
            std::iter::successors(Some(module), |&at| self.krate.parent_module(at)).collect();
        let count = |kind| restriction.iter().filter(|token| token.kind == kind).count();
        if count(SELF_KW) + count(SUPER_KW) > 0 {
            return Visibility::Within(outward[count(SUPER_KW).min(outward.len() - 1)]);
        }
        outward.reverse();
        Visibility::Within(outward[count(IDENT).min(outward.len() - 1)])
    }

    fn narrow_to_crate(&mut self, word: Span, cx: &Context) {
        let root = self.krate.id.root_scope();
        let rewrite = match self.krate.parent_module(cx.scope) {
            _ if !self.is_library() => Rewrite::forbid(word),
            None if cx.is_verbatim => Rewrite::replace(word, "self"),
            Some(parent) if cx.is_verbatim && parent == root => Rewrite::replace(word, "super"),
            _ => Rewrite::new(word, ["in ".into(), Piece::Crate(root.krate)]),
        };
        self.rewrite(cx, rewrite);
    }
}
