//! Puts what procedural macros make in the place of their calls.

use ra_ap_parser::SyntaxKind::*;

use super::attributes::{Attributes, Meta};
use super::calls::DEEPEST_CALL;
use super::inlining::Output;
use super::{Collector, Context, PendingCall, Position};
use crate::bundle::cfg::Truth;
use crate::bundle::model::{CrateId, Kind, Namespace, Need, Path, PathUse, Target, Visibility};
use crate::bundle::procedural::{self, Invocation};
use crate::bundle::resolve::resolve;
use crate::bundle::rewrite::{Piece, Refusal, Rewrite};
use crate::bundle::syntax::{Name, Node, Place, Span, Token, span_of, split_commas, visible};

/// A procedural macro: its crate, and its index there.
type Callee = (CrateId, usize);

impl Collector<'_> {
    /// Reads a crate of procedural macros, of which the bundle holds nothing.
    pub(super) fn list_proc_macros(&mut self, tokens: &[Token], whole: Span, cx: &Context) {
        self.krate.proc_macros = procedural::list(tokens);
        for index in 0..self.krate.proc_macros.len() {
            let target = Target::Item(Kind::ProcMacro(self.krate.id, index));
            self.bind(self.krate.proc_macros[index].name.clone(), target, Visibility::Public, cx);
        }
        self.rewrite(cx, Rewrite::delete(whole));
    }

    pub(super) fn procedural_call(&mut self, krate: CrateId, index: usize, call: &PendingCall) {
        // The macro is built for release, so Cargo never runs this build of it on such a statement.
        let is_debug_statement = call.position == Position::Statements
            && call.neighbours[0] == Some(R_BRACK)
            && call.cx.condition.is_debug_only();
        let output = match is_debug_statement && self.is_paste() && call.cx.is_verbatim {
            true => Ok(Default::default()),
            false => self.run((krate, index), &call.tokens[0], &[], call.arguments(), &call.cx),
        };
        let replaced =
            output.and_then(|(tokens, expansion)| self.replace_by_output(call, tokens, expansion));
        if let Err(refusal) = replaced {
            self.need(&call.cx, Need::Refusal(refusal));
            self.unknown_output(call);
        }
    }

    /// Replaces `item` by what its first attribute macro makes of it. Returns whether it has one.
    pub(super) fn attribute_macro(
        &mut self,
        item: Node,
        attributes: &Attributes,
        cx: &Context,
    ) -> bool {
        let called = |meta| Some((meta, self.callee(Meta::path(meta), cx, PathUse::Attribute)?));
        let Some((meta, callee)) = attributes.metas.iter().find_map(called) else { return false };
        let head = &meta.tokens[0];
        let mut input = without_attributes(item, |attribute| {
            attribute.tokens().iter().any(|it| it.span == head.span)
        });
        // The other attributes of its `cfg_attr` still apply.
        for other in attributes
            .metas
            .iter()
            .filter(|it| it.written == meta.written && it.tokens[0].span != head.span)
        {
            let open = [head.recast(POUND, "#"), head.recast(L_BRACK, "[")];
            input.splice(
                ..0,
                open.into_iter().chain(other.tokens.clone()).chain([head.recast(R_BRACK, "]")]),
            );
        }
        let arguments = &meta.tokens[meta.path().len()..];
        let replaced = self.run_on_item(callee, meta, head, arguments, &input, item, cx);
        let is_replaced = replaced.is_ok();
        let need = replaced.map(|(span, file)| Need::Rewrite(Rewrite::new(span, [file])));
        self.need(cx, need.unwrap_or_else(Need::Refusal));
        is_replaced
    }

    /// Adds what the derive macros of `item` make after it, and cuts all that only they know.
    pub(super) fn derive_macros(&mut self, item: Node, attributes: &Attributes, cx: &Context) {
        let mut pieces = Vec::new();
        for meta in attributes.all("derive") {
            let arguments = meta.arguments();
            for path in split_commas(arguments) {
                let Some(callee) = self.callee(path, cx, PathUse::Macro) else { continue };
                let input = without_attributes(item, |attribute| name_of(attribute) == "derive");
                match self.run_on_item(callee, meta, &path[0], &[], &input, item, cx) {
                    Ok((_, file)) => pieces.extend(["\n".into(), file]),
                    Err(refusal) => return self.need(cx, Need::Refusal(refusal)),
                }
                let comma = arguments.iter().find(|it| it.kind == COMMA && it.span > path[0].span);
                let listed = span_of(path).map(|span| {
                    comma.map_or(span, |it| span.to(self.with_trailing_space(it.span)))
                });
                let helpers = &self.krate[callee.0].proc_macros[callee.1].helpers;
                let mut cuts: Vec<Rewrite> = listed.map(Rewrite::delete).into_iter().collect();
                for attribute in item.descendants().filter(|node| node.kind() == ATTR) {
                    let whole = span_of(attribute.tokens());
                    let whole = whole.filter(|_| helpers.contains(&name_of(attribute)));
                    cuts.extend(whole.map(|span| Rewrite::delete(self.with_trailing_space(span))));
                    let inner = conditional_parts(attribute)
                        .filter(|part| part.first().is_some_and(|it| helpers.contains(&it.text)));
                    let inner = inner.filter_map(span_of);
                    cuts.extend(inner.map(|span| Rewrite::replace(span, "allow(unused)")));
                }
                cuts.into_iter().for_each(|cut| self.rewrite(cx, cut));
            }
        }
        let Some(span) = span_of(item.tokens()).filter(|_| !pieces.is_empty()) else { return };
        if attributes.enabled != Truth::TRUE {
            pieces
                .insert(0, format!("\n{}const _: () = {{", attributes.enabled.attribute()).into());
            pieces.push("\n};".into());
        }
        self.rewrite(cx, Rewrite::new(span.after(), pieces));
    }

    /// The text of `item`, and what `callee` makes of it.
    #[expect(clippy::too_many_arguments)]
    fn run_on_item(
        &mut self,
        callee: Callee,
        meta: &Meta,
        head: &Token,
        arguments: &[Token],
        input: &[Token],
        item: Node,
        cx: &Context,
    ) -> Result<(Span, Piece), Refusal> {
        if meta.condition != Truth::TRUE {
            let cause = "only the judge's compiler can tell whether this procedural macro applies";
            return Err(Refusal::new(head.span, cause, "take it out of `cfg_attr`"));
        }
        let (tokens, expansion) = self.run(callee, head, arguments, input, cx)?;
        let site =
            span_of(item.tokens()).ok_or_else(|| Refusal::scattered(head.span, "this item"))?;
        let output = Output { tokens, expansion, position: Position::Items, site };
        let file = self.read_output(output, &Context { is_prunable: false, ..cx.clone() })?;
        Ok((site, Piece::File(file)))
    }

    /// What `callee` makes, and the mark of the tokens that it keeps apart from its caller's.
    fn run(
        &mut self,
        (krate, index): Callee,
        head: &Token,
        arguments: &[Token],
        input: &[Token],
        cx: &Context,
    ) -> Result<(Vec<Token>, u32), Refusal> {
        let name = self.krate[krate].proc_macros[index].name.clone();
        let site = cx.call_site.unwrap_or(head.span);
        if !cx.is_verbatim {
            self.inline_callers(cx);
            let cause = format!(
                "this call leads to the procedural macro `{name}`, and cannot be written out with its hygiene kept"
            );
            return Err(Refusal::new(site, cause, "rename your variables that the macro uses too"));
        }
        if cx.depth >= DEEPEST_CALL / 32 {
            let cause = format!("`{name}` goes on calling itself");
            return Err(Refusal::new(site, cause, "make `cargo check` pass"));
        }
        self.expansions += 1;
        let (expansion, features) = (self.expansions, self.setting.features);
        let package = self.setting.package;
        let invocation = Invocation { index, head, arguments, input, expansion, features, package };
        let tokens =
            (self.setting.run_macro)(&self.krate[krate], &invocation).map_err(|cause| {
                let cause = format!("the procedural macro `{name}` could not be expanded: {cause}");
                Refusal::new(site, cause, "make `cargo check` pass")
            })?;
        self.tokens_seen += tokens.len();
        Ok((tokens, expansion))
    }

    /// The procedural macro that `tokens` name, as far as is known yet.
    fn callee(&mut self, tokens: &[Token], cx: &Context, usage: PathUse) -> Option<Callee> {
        if tokens
            .first()
            .is_none_or(|first| matches!(first.text.as_str(), "doc" | "cfg" | "inline" | "derive"))
        {
            return None;
        }
        let path = self.path(tokens, cx, usage)?;
        let known = Some(&self.lessons.attributes).filter(|known| !known.is_empty());
        let callee =
            self.resolve_callee(&path).or_else(|| known?.get(&self.lesson_key(&path)).copied());
        let callee = callee.filter(|(krate, _)| self.krate.upstream.contains_key(krate));
        if callee.is_none() {
            self.attribute_paths.push((path, cx.clone()));
        }
        callee
    }

    /// Finds the attribute macros whose imports came after them, or through a glob.
    pub(super) fn learn_attributes(&mut self) {
        for (path, cx) in std::mem::take(&mut self.attribute_paths) {
            match self.resolve_callee(&path) {
                Some(callee) => {
                    self.lessons.attributes.insert(self.lesson_key(&path), callee);
                    self.inline_callers(&cx);
                }
                None => self.need(&cx, Need::Path(path)),
            }
        }
    }

    fn resolve_callee(&self, path: &Path) -> Option<Callee> {
        let path = Path { macros: None, ..path.clone() };
        resolve(&self.krate, &path, Namespace::Macros).items.iter().find_map(|item| {
            match item.kind {
                Kind::ProcMacro(krate, index) => Some((krate, index)),
                _ => None,
            }
        })
    }

    fn lesson_key(&self, path: &Path) -> (Name, Place) {
        let place = self.krate[path.head.source].place(path.head.start as usize);
        (path.segments.join("::").into(), place)
    }

    /// Cuts the imports of macros that the bundle has no call of, and does not hold.
    pub(super) fn cut_imports_of_absent_macros(&mut self) {
        let is_paste = self.is_paste();
        for (path, leaf, cx) in std::mem::take(&mut self.imports) {
            let is_absent = |kind: Kind| match kind {
                Kind::Macro(id) if is_paste && self.krate[id].is_local_only => {
                    !self.krate.calls.iter().any(|call| call.macros.values().any(|it| *it == id))
                }
                kind => matches!(kind, Kind::ProcMacro(..)),
            };
            let found = |namespace| resolve(&self.krate, &path, namespace).items;
            let macros = found(Namespace::Macros);
            let is_unused = !macros.is_empty()
                && macros.iter().all(|item| is_absent(item.kind))
                && found(Namespace::Types).is_empty()
                && found(Namespace::Values).is_empty();
            match leaf {
                _ if is_unused && cx.is_prunable => self.krate[cx.unit].is_left_out = true,
                Some(leaf) if is_unused => self.rewrite(&cx, Rewrite::replace(leaf, "{}")),
                _ => self.need(&cx, Need::Path(path)),
            }
        }
    }
}

fn name_of(attribute: Node) -> Name {
    visible(attribute.tokens())
        .iter()
        .find(|token| token.is_word())
        .map(Token::name)
        .unwrap_or_default()
}

/// The attributes that `attribute` applies, if it is a `cfg_attr`.
fn conditional_parts<'a>(attribute: Node<'a>) -> impl Iterator<Item = &'a [Token]> {
    let list = attribute.descendants().find(|node| node.kind() == TOKEN_TREE);
    let list = list.filter(|_| name_of(attribute) == "cfg_attr");
    list.into_iter().flat_map(|list| split_commas(list.contents()).into_iter().skip(1))
}

/// The tokens of `item`, without those of its own attributes that are `unwanted`.
fn without_attributes(item: Node, unwanted: impl Fn(Node) -> bool) -> Vec<Token> {
    let attributes = item.children().filter(|child| child.kind() == ATTR && unwanted(*child));
    let cut: Vec<_> = attributes.map(|attribute| attribute.tokens().as_ptr_range()).collect();
    let tokens = item.tokens_with_marks().iter();
    tokens
        .filter(|token| !cut.iter().any(|range| range.contains(&std::ptr::from_ref(token))))
        .cloned()
        .collect()
}
