//! Attributes: settles `cfg` and `cfg_attr`, and drops what has no place in a bundle.

use ra_ap_parser::SyntaxKind::{self, *};

use super::{Collector, Context};
use crate::bundle::cfg::{self, Truth};
use crate::bundle::model::Need;
use crate::bundle::rewrite::{Force, Piece, Refusal, Rewrite};
use crate::bundle::syntax::{Node, Span, Token, span_of, split_commas, visible};

/// Attributes that mean something only at the root of a crate.
const CRATE_ONLY: [&str; 10] = [
    "macro_use",
    "no_std",
    "no_main",
    "no_builtins",
    "crate_name",
    "crate_type",
    "feature",
    "recursion_limit",
    "type_length_limit",
    "windows_subsystem",
];

/// A node's attributes, with each `cfg_attr` opened.
pub(super) struct Attributes {
    pub enabled: Truth,
    pub metas: Vec<Meta>,
    /// What keeping the node takes.
    pub needs: Vec<Need>,
}

/// What stands between an attribute's brackets, and when it applies.
pub(super) struct Meta {
    pub tokens: Vec<Token>,
    pub condition: Truth,
    /// Which of the node's attributes it is in.
    pub written: usize,
}

impl Meta {
    fn name(&self) -> &str {
        let word = |index: usize| self.tokens.get(index).map_or("", |token| token.text.as_str());
        if word(0) == "unsafe" { word(2) } else { word(0) }
    }

    /// The path that it starts with.
    pub fn path(&self) -> &[Token] {
        let length =
            self.tokens.iter().take_while(|it| it.is_segment() || it.kind == COLON).count();
        &self.tokens[..length]
    }

    /// What stands in `name(...)`.
    pub fn arguments(&self) -> &[Token] {
        self.tokens.get(2..self.tokens.len().saturating_sub(1)).unwrap_or_default()
    }

    /// The string in `name = "..."`.
    pub fn value(&self) -> Option<String> {
        self.tokens.get(2)?.string()
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.text == word)
    }
}

impl Attributes {
    pub fn none() -> Self {
        Self { enabled: Truth::TRUE, metas: Vec::new(), needs: Vec::new() }
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &Meta> {
        self.metas.iter().filter(move |meta| meta.name() == name)
    }

    pub fn find(&self, name: &'static str) -> Option<&Meta> {
        self.all(name).next()
    }
}

impl Collector<'_> {
    /// Handles the attributes of a node that is no unit. Without a context, `cfg` has removed it.
    pub(super) fn apply_attributes(
        &mut self,
        node: Node,
        cx: &Context,
        may_cut: bool,
    ) -> Option<Context> {
        let here = Context { is_verbatim: cx.is_verbatim && may_cut, ..cx.clone() };
        let attributes = self.read_attributes(node, &here);
        if attributes.enabled == Truth::FALSE {
            self.disable(node, attributes, &here);
            return None;
        }
        self.krate[cx.unit].needs.extend(attributes.needs);
        let inner = Context { condition: cx.condition.and(&attributes.enabled), ..cx.clone() };
        self.note_condition(node, &attributes.enabled, &inner);
        Some(inner)
    }

    /// Notes that only the judge's compiler can tell whether `node` is there, if that is so.
    pub(super) fn note_condition(&mut self, node: Node, enabled: &Truth, cx: &Context) {
        if let Some(first) = node.first_token().filter(|_| *enabled != Truth::TRUE) {
            self.need(cx, Need::Conditional(first.span, cx.condition.clone()));
        }
    }

    /// Cuts a node that `cfg` removes. In a macro it stays, and its `cfg` is made to say so.
    pub(super) fn disable(&mut self, node: Node, attributes: Attributes, cx: &Context) {
        if !cx.is_verbatim {
            self.krate[cx.unit].needs.extend(attributes.needs);
        } else if let Some(extent) = self.extent(node) {
            self.rewrite(cx, Rewrite::delete(extent));
        }
    }

    pub(super) fn read_attributes(&mut self, node: Node, cx: &Context) -> Attributes {
        let mut attributes = Attributes::none();
        for (written, attribute) in
            node.children().take_while(|child| child.kind() == ATTR).enumerate()
        {
            let tokens = visible(attribute.tokens());
            let Some(open) = tokens.iter().position(|token| token.kind == L_BRACK) else {
                continue;
            };
            let contents = tokens.get(open + 1..tokens.len() - 1).unwrap_or_default();
            let first = attributes.metas.len();
            self.open_meta(contents, Truth::TRUE, cx, &mut attributes);
            attributes.metas[first..].iter_mut().for_each(|meta| meta.written = written);
            let metas = &attributes.metas[first..];
            match span_of(&tokens) {
                Some(span) if cx.is_verbatim => {
                    let rewrite = self.respell(span, &tokens, metas, node.kind());
                    attributes.needs.extend(rewrite.map(Need::Rewrite));
                }
                _ => {
                    let dropped = metas.iter().filter(|meta| self.drops(meta, node.kind()));
                    attributes
                        .needs
                        .extend(dropped.filter_map(|meta| self.disarm(meta)).map(Need::Rewrite));
                }
            }
        }
        attributes
    }

    fn open_meta(
        &mut self,
        tokens: &[Token],
        condition: Truth,
        cx: &Context,
        out: &mut Attributes,
    ) {
        let mut meta = Meta { tokens: tokens.to_vec(), condition, written: 0 };
        let parts = split_commas(meta.arguments());
        let mut evaluate = |predicate: &[Token]| match cx.is_verbatim {
            true => cfg::evaluate(predicate, &mut |option| self.option(option, &mut out.needs)),
            false => self.evaluate_in_place(predicate, &mut out.needs, cx),
        };
        match (meta.name(), parts.split_first()) {
            ("cfg", Some((predicate, _))) => {
                meta.condition = cfg::any([meta.condition.clone().not(), evaluate(predicate)]);
                out.enabled = out.enabled.and(&meta.condition);
                out.metas.push(meta);
            }
            ("cfg_attr", Some((predicate, inner))) => {
                let condition = meta.condition.and(&evaluate(predicate));
                if condition != Truth::FALSE {
                    inner
                        .iter()
                        .for_each(|inner| self.open_meta(inner, condition.clone(), cx, out));
                }
            }
            ("test" | "bench", _) if meta.tokens.len() == 1 && meta.condition == Truth::TRUE => {
                out.enabled = Truth::FALSE
            }
            _ => out.metas.push(meta),
        }
    }

    /// Evaluates a predicate that a macro put together, and rewrites each option where it stands.
    pub(super) fn evaluate_in_place(
        &mut self,
        predicate: &[Token],
        needs: &mut Vec<Need>,
        cx: &Context,
    ) -> Truth {
        cfg::evaluate(predicate, &mut |option| {
            let value = self.option(option, needs);
            // The judge sets no feature, so an option that is off needs no change.
            needs.extend(match (value, span_of(option)) {
                (Some(true), Some(span)) => Some(Need::Rewrite(Rewrite::replace(span, "all()"))),
                (Some(true), None) => {
                    self.inline_callers(cx);
                    Some(Need::Refusal(Refusal::scattered(option[0].span, "this `cfg`")))
                }
                (_, span) => span.map(|span| Need::Rewrite(Rewrite::forbid(span))),
            });
            value
        })
    }

    fn drops(&self, meta: &Meta, on: SyntaxKind) -> bool {
        let Some(first) = meta.tokens.first() else { return false };
        let in_library = self.is_library() || first.span.source.krate != self.krate.id;
        match meta.name() {
            "doc" => in_library || meta.tokens.iter().any(|token| token.kind == BANG),
            // A lint never changes what a program does, but can fail once code or docs are gone.
            "deny" | "forbid" | "warn" => {
                in_library
                    || (on == SOURCE_FILE
                        && !(self.krate.upstream.is_empty()
                            && self.setting.package.dependencies.is_empty()))
            }
            "path" => on == MODULE,
            // The solution may go on taking the macros of a crate that the judge provides.
            "macro_use" if on == EXTERN_CRATE => {
                self.is_library() || !self.names_provided_crate(meta)
            }
            "macro_export" => self.is_library(),
            name => {
                let is_root = on == SOURCE_FILE && first.span.source == self.krate.id.root_source();
                is_root && self.is_library() && CRATE_ONLY.contains(&name)
            }
        }
    }

    /// Whether the `extern crate` after the attribute `meta` is of a crate that the judge provides.
    fn names_provided_crate(&self, meta: &Meta) -> bool {
        let Span { source, end, .. } = meta.tokens[0].span;
        let item = self.krate[source].text[end as usize..].split(';').next().unwrap_or_default();
        let name = item.split_whitespace().skip_while(|word| *word != "crate").nth(1);
        self.setting.dependencies.provided.iter().any(|(it, _)| Some(it.as_str()) == name)
    }

    /// Writes an attribute of a file again, as what it comes to, unless that is what it says.
    fn respell(
        &self,
        span: Span,
        tokens: &[Token],
        metas: &[Meta],
        on: SyntaxKind,
    ) -> Option<Rewrite> {
        let bang = if tokens[1].kind == BANG { "!" } else { "" };
        let written = self.krate.text(span);
        // A judge that calls the solution puts its own lines first, and inner attributes cannot follow those.
        let is_misplaced = self.setting.role.caller().is_some()
            && on == SOURCE_FILE
            && span.source == self.krate.id.root_source();
        if is_misplaced && written.starts_with('/') {
            let mark = Span { start: span.start + 2, end: span.start + 3, ..span };
            return Some(Rewrite::replace(
                mark,
                if written[3..].starts_with(['/', '!', '*']) { " " } else { "" },
            ));
        }
        let mut pieces: Vec<Piece> = Vec::new();
        for meta in metas.iter().filter(|meta| !is_misplaced && !self.drops(meta, on)) {
            let copy = Piece::Copy(span_of(&meta.tokens)?);
            let open = format!("{}#{bang}[", if pieces.is_empty() { "" } else { " " });
            match (&meta.condition, meta.name()) {
                (Truth::Open(predicate), "cfg") => {
                    let text = format!("{open}cfg({predicate})]");
                    if metas.len() == 1 && text.split_whitespace().eq(written.split_whitespace()) {
                        return None;
                    }
                    pieces.push(text.into())
                }
                (Truth::Known(_), "cfg") => {}
                (Truth::Open(predicate), _) => pieces.extend([
                    format!("{open}cfg_attr({predicate}, ").into(),
                    copy,
                    ")]".into(),
                ]),
                _ if meta.tokens.len() + bang.len() + 3 == tokens.len() => return None,
                _ => pieces.extend([open.into(), copy, "]".into()]),
            }
        }
        let span = if pieces.is_empty() { self.with_trailing_space(span) } else { span };
        Some(Rewrite::new(span, pieces))
    }

    /// Makes an attribute in a macro harmless. It stays an attribute if a rule may have matched it.
    fn disarm(&self, meta: &Meta) -> Option<Rewrite> {
        let span = span_of(&meta.tokens)?;
        let written = self.krate.text(span);
        let rewrite = match meta.name() {
            "doc" if written.starts_with('/') && meta.tokens[0].span == span => {
                match meta.tokens[0].matched {
                    true if written[2..].starts_with('!') => {
                        Rewrite::replace(span, "#![doc = \"\"]")
                    }
                    true => Rewrite::replace(span, "#[doc = \"\"]"),
                    false => Rewrite::delete(self.with_trailing_space(span)),
                }
            }
            "doc" if matches!(&meta.tokens[..], [_, _, text] if text.kind == STRING) => {
                Rewrite::replace(meta.tokens[2].span, "\"\"")
            }
            // The file that it includes is not there on the judge.
            "doc" if meta.tokens.get(1)?.kind == EQ && !written.contains('$') => {
                Rewrite::replace(span, "doc = \"\"")
            }
            "doc" | "path" => return None,
            "macro_export" | "macro_use" => return Some(Rewrite::replace(span, "allow(unused)")),
            _ => Rewrite::replace(meta.tokens[0].span, "allow"),
        };
        Some(rewrite.with(Force::Cosmetic))
    }
}
