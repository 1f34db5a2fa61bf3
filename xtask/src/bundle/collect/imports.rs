//! `use` and `extern crate`.

use ra_ap_parser::SyntaxKind::*;

use super::attributes::Attributes;
use super::paths::plain_path;
use super::{Collector, Context};
use crate::bundle::model::{
    CrateId, ExternCrate, Glob, Kind, Need, PathUse, Start, Target, Visibility,
};
use crate::bundle::rewrite::{Piece, Rewrite};
use crate::bundle::syntax::{Name, Node, Span, Token, span_of, visible};

/// What the elements of a `use` list share.
#[derive(Clone)]
struct Prefix {
    tokens: Vec<Token>,
    /// The leading colons stand before a list, as in `::{a, b}`.
    colons_apart: bool,
    visibility: Visibility,
    public: Option<Span>,
}

impl Collector<'_> {
    pub(super) fn import(&mut self, node: Node, visibility: Visibility, cx: &Context) {
        let keyword = node.child(VISIBILITY).and_then(Node::first_token);
        let public =
            keyword.filter(|_| visibility == Visibility::Public).map(|keyword| keyword.span);
        if let Some(tree) = node.child(USE_TREE) {
            self.use_tree(
                tree,
                Prefix { tokens: Vec::new(), colons_apart: false, visibility, public },
                cx,
            );
        }
    }

    fn use_tree(&mut self, tree: Node, mut prefix: Prefix, cx: &Context) {
        let own = visible(tree.tokens());
        match tree.child(PATH) {
            Some(path) => prefix.tokens.extend(plain_path(path).unwrap_or_default()),
            None if own.first().is_some_and(|first| first.kind == COLON) => {
                prefix.tokens.extend(own.iter().take(2).cloned());
                prefix.colons_apart = true;
            }
            None => {}
        }
        let Some(list) = tree.child(USE_TREE_LIST) else {
            return self.use_leaf(tree, &own, prefix, cx);
        };
        if list.child(USE_TREE).is_none() {
            return self.mention(&prefix.tokens, cx, PathUse::Module { unnamed: None });
        }
        if cx.is_prunable {
            self.krate[cx.unit].list = span_of(list.tokens());
        }
        for element in list.children().filter(|child| child.kind() == USE_TREE) {
            let unit = if cx.is_prunable {
                self.add_unit(cx.unit, span_of(element.tokens()))
            } else {
                cx.unit
            };
            self.use_tree(element, prefix.clone(), &Context { unit, ..cx.clone() });
        }
        self.drop_if_all_stand_ins(cx);
    }

    fn use_leaf(&mut self, tree: Node, own: &[Token], mut prefix: Prefix, cx: &Context) {
        let Some(last) = own.last() else { return };
        let is_glob = last.kind == STAR;
        let is_renamed = tree.child(RENAME).is_some();
        let is_self =
            prefix.tokens.len() > 1 && prefix.tokens.pop_if(|last| last.kind == SELF_KW).is_some();
        let is_single = prefix.tokens.iter().filter(|token| token.is_segment()).count() == 1;
        let unnamed = (is_single && !is_renamed && !is_glob).then_some(last.span.after());
        let usage = if is_glob || is_self {
            PathUse::Module { unnamed }
        } else {
            PathUse::Import { unnamed, public: prefix.public }
        };
        let Some(mut path) = self.path(&prefix.tokens, cx, usage) else { return };
        if let Start::Global { is_apart, .. } = &mut path.start {
            *is_apart = prefix.colons_apart;
        }
        if is_glob {
            self.need(cx, Need::Path(path.clone()));
            let glob =
                Glob { unit: cx.unit, visibility: prefix.visibility, path, targets: Vec::new() };
            return self.krate[cx.scope].globs.push(glob);
        }
        let name = match path.segments.last() {
            Some(name) if !is_renamed => name.clone(),
            _ => self.bound_name(last, cx),
        };
        if self.imports_stand_in(&name, cx) {
            self.krate[cx.unit].is_left_out = true;
            self.krate.left_out.extend(span_of(tree.tokens()).map(|span| (span, "{}")));
            return;
        }
        self.imports.push((path.clone(), span_of(tree.tokens()), cx.clone()));
        self.bind(name, Target::Import(Box::new(path)), prefix.visibility, cx);
    }

    /// The name after `as`. Each `_` gets one of its own, so that it passes through globs.
    fn bound_name(&self, token: &Token, cx: &Context) -> Name {
        if token.kind != UNDERSCORE {
            return token.name();
        }
        let count = self.krate[cx.scope].bindings.len();
        format!("_ {} {} {count}", self.krate.id.0, cx.scope.index).into()
    }

    pub(super) fn extern_crate(
        &mut self,
        node: Node,
        attributes: &Attributes,
        visibility: Visibility,
        cx: &Context,
    ) {
        let tokens = visible(node.tokens());
        let Some(written) = node.child(NAME_REF).and_then(Node::first_token) else { return };
        let rename = node.child(RENAME).and_then(|rename| visible(rename.tokens()).pop());
        let name =
            rename.as_ref().map_or_else(|| written.name(), |rename| self.bound_name(rename, cx));
        self.read_dependency(&written.name());
        let target = match self.krate.extern_prelude.get(&written.name()) {
            _ if written.kind == SELF_KW => ExternCrate::Bundled(self.krate.id),
            Some(known) => known.clone(),
            // All of `alloc` is in `std` under the same paths.
            None => ExternCrate::Foreign("std".into()),
        };
        if cx.scope == self.krate.id.root_scope() {
            self.krate.extern_prelude.insert(name.clone(), target.clone());
        }
        let id = match target {
            ExternCrate::Bundled(id) => id,
            ExternCrate::Foreign(there) if there == "std" || there == "core" => {
                return self.bind(name, Target::Foreign, visibility, cx);
            }
            ExternCrate::Foreign(there) => {
                let has_macros = attributes.find("macro_use").is_some();
                self.krate.foreign_macro_use |= has_macros;
                self.need(cx, Need::Provided { name: there.clone(), has_macros });
                if has_macros && cx.is_prunable {
                    self.krate.roots.push(cx.unit);
                }
                if there != written.name() {
                    let rename = if rename.is_none() {
                        format!(" as {}", written.text)
                    } else {
                        String::new()
                    };
                    self.rewrite(cx, Rewrite::replace(written.span, format!("{there}{rename}")));
                }
                return self.bind(name, Target::Provided(there), visibility, cx);
            }
        };
        self.link_crate(id);
        if let Some(meta) = attributes.find("macro_use") {
            let listed =
                meta.tokens.iter().skip(1).filter(|token| token.is_word()).map(Token::name);
            self.krate.macro_use.push((id, (meta.tokens.len() > 1).then(|| listed.collect())));
        }
        let keywords =
            tokens.windows(2).find(|pair| pair[0].kind == EXTERN_KW && pair[1].kind == CRATE_KW);
        let Some(keywords) = keywords.and_then(span_of) else {
            return self.scattered(written.span, "this `extern crate`", cx);
        };
        if written.matched {
            // An argument cannot grow into a path.
            self.inline_callers(cx);
        }
        let rename = rename.is_none().then(|| Piece::Rename(id, name.clone()));
        self.rewrite(cx, Rewrite::replace(keywords, "use"));
        self.rewrite(cx, Rewrite::new(written.span, [Piece::Crate(id)].into_iter().chain(rename)));
        self.bind(name, Target::Item(Kind::Module(id.root_scope())), visibility, cx);
    }

    /// Reads the dependency called `name`, if there is one that has not been read yet.
    pub(super) fn read_dependency(&mut self, name: &Name) {
        if self.krate.extern_prelude.contains_key(name) {
            return;
        }
        let Some(dependency) = (self.setting.dependencies.read_later)(name) else { return };
        self.krate.extern_prelude.insert(name.clone(), ExternCrate::Bundled(dependency.id));
        let crates = dependency.upstream.values().chain([&dependency]);
        std::sync::Arc::make_mut(&mut self.krate.upstream)
            .extend(crates.map(|krate| (krate.id, krate.clone())));
    }

    /// rustc links a crate that is named anywhere, in code that is used or not.
    pub(super) fn link_crate(&mut self, id: CrateId) {
        let Some(linked) = self.krate.upstream.get(&id).cloned() else { return };
        for root in &linked.link_roots {
            if !self.krate.link_roots.contains(root) {
                self.krate.link_roots.push(*root);
            }
        }
    }
}
