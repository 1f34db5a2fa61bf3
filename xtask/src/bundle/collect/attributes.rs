//! Attributes: settles `cfg` and `cfg_attr`, and drops what has no place in a bundle.

use ra_ap_parser::SyntaxKind::{self, *};

use super::{Collector, Context, Role};
use crate::bundle::cfg::{self, Truth};
use crate::bundle::model::{Need, Usage};
use crate::bundle::rewrite::{Force, Refusal, Rewrite};
use crate::bundle::syntax::{Node, Span, Token, span_of, split_commas, visible};
use crate::profile::Shape;

/// Attributes that mean something only at the root of a crate.
const CRATE_ONLY: [&str; 9] = [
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
    metas: Vec<Meta>,
    /// What keeping the node takes.
    pub needs: Vec<Need>,
}

/// What stands between an attribute's brackets, and when it applies.
pub(super) struct Meta {
    pub tokens: Vec<Token>,
    pub condition: Truth,
}

impl Meta {
    fn name(&self) -> &str {
        let word = |index: usize| self.tokens.get(index).map_or("", |token| token.text.as_str());
        if word(0) == "unsafe" { word(2) } else { word(0) }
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
    pub(super) fn apply_attributes(&mut self, node: Node, cx: &Context) -> Option<Context> {
        let attributes = self.read_attributes(node, cx);
        if attributes.enabled == Truth::FALSE {
            self.disable(node, attributes, cx);
            return None;
        }
        self.krate[cx.unit].needs.extend(attributes.needs);
        Some(Context { condition: cx.condition.and(&attributes.enabled), ..cx.clone() })
    }

    /// Cuts a node that `cfg` removes. In a macro it stays, and its `cfg` is made to say so.
    pub(super) fn disable(&mut self, node: Node, attributes: Attributes, cx: &Context) {
        if !cx.is_verbatim {
            let rewrites =
                attributes.needs.into_iter().filter(|need| !matches!(need, Need::Path(_)));
            self.krate[cx.unit].needs.extend(rewrites);
        } else if let Some(extent) = self.extent(node) {
            self.rewrite(cx, Rewrite::delete(extent));
        }
    }

    pub(super) fn read_attributes(&mut self, node: Node, cx: &Context) -> Attributes {
        let mut attributes = Attributes::none();
        for attribute in node.children().take_while(|child| child.kind() == ATTR) {
            let tokens = visible(attribute.tokens());
            let Some(open) = tokens.iter().position(|token| token.kind == L_BRACK) else {
                continue;
            };
            let contents = tokens.get(open + 1..tokens.len() - 1).unwrap_or_default();
            let first = attributes.metas.len();
            self.open_meta(contents, Truth::TRUE, cx, &mut attributes);
            let metas = &attributes.metas[first..];
            for meta in metas {
                self.name_macros(meta, cx, &mut attributes.needs);
            }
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
        let mut meta = Meta { tokens: tokens.to_vec(), condition };
        let parts = split_commas(meta.arguments());
        let mut evaluate = |predicate: &[Token]| match cx.is_verbatim {
            true => cfg::evaluate(predicate, &mut |option| self.option(option, &mut out.needs)),
            false => self.evaluate_in_place(predicate, &mut out.needs),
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
    ) -> Truth {
        cfg::evaluate(predicate, &mut |option| {
            let value = self.option(option, needs);
            // The judge sets no feature, so an option that is off needs no change.
            needs.extend(match (value, span_of(option)) {
                (Some(true), Some(span)) => Some(Need::Rewrite(Rewrite::replace(span, "all()"))),
                (Some(true), None) => {
                    Some(Need::Refusal(Refusal::scattered(option[0].span, "this `cfg`")))
                }
                (_, span) => span.map(|span| Need::Rewrite(Rewrite::forbid(span))),
            });
            value
        })
    }

    /// Notes the derive and attribute macros that `meta` calls.
    fn name_macros(&mut self, meta: &Meta, cx: &Context, needs: &mut Vec<Need>) {
        match meta.name() {
            "doc" | "cfg" | "inline" => {}
            "derive" => {
                let derives = split_commas(meta.arguments()).into_iter();
                needs.extend(
                    derives
                        .filter_map(|derive| self.path(derive, cx, Usage::Macro))
                        .map(Need::Path),
                );
            }
            _ => {
                let length = meta
                    .tokens
                    .iter()
                    .take_while(|token| token.is_segment() || token.kind == COLON)
                    .count();
                needs.extend(
                    self.path(&meta.tokens[..length], cx, Usage::Attribute).map(Need::Path),
                );
            }
        }
    }

    fn drops(&self, meta: &Meta, on: SyntaxKind) -> bool {
        let Some(first) = meta.tokens.first() else { return false };
        let in_library = self.is_library() || first.span.source.krate != self.krate.id;
        match meta.name() {
            "doc" => in_library || meta.tokens.iter().any(|token| token.kind == BANG),
            // A lint never changes what a program does, but can fail once code or docs are gone.
            "deny" | "forbid" | "warn" => {
                in_library || (on == SOURCE_FILE && !self.krate.upstream.is_empty())
            }
            "path" => on == MODULE,
            "macro_use" => on == EXTERN_CRATE,
            "macro_export" => self.is_library(),
            name => on == SOURCE_FILE && self.is_library() && CRATE_ONLY.contains(&name),
        }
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
        // LeetCode puts its own lines first, and inner attributes cannot follow those.
        let is_misplaced = self.setting.role == Role::Solution(Shape::LeetCode)
            && on == SOURCE_FILE
            && span.source == self.krate.id.root_source();
        if is_misplaced && written.starts_with('/') {
            let mark = Span { start: span.start + 2, end: span.start + 3, ..span };
            return Some(Rewrite::replace(
                mark,
                if written[3..].starts_with(['/', '!', '*']) { " " } else { "" },
            ));
        }
        let mut spelt = Vec::new();
        for meta in metas.iter().filter(|meta| !is_misplaced && !self.drops(meta, on)) {
            let text = span_of(&meta.tokens).map_or("", |span| self.krate.text(span));
            spelt.extend(match (&meta.condition, meta.name()) {
                (Truth::Open(predicate), "cfg") => Some(format!("#{bang}[cfg({predicate})]")),
                (Truth::Known(_), "cfg") => None,
                (Truth::Open(predicate), _) => {
                    Some(format!("#{bang}[cfg_attr({predicate}, {text})]"))
                }
                _ if meta.tokens.len() + bang.len() + 3 == tokens.len() => return None,
                _ => Some(format!("#{bang}[{text}]")),
            });
        }
        let spelt = spelt.join(" ");
        if spelt.is_empty() {
            return Some(Rewrite::delete(self.with_trailing_space(span)));
        }
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        (squeezed(&spelt) != squeezed(written)).then(|| Rewrite::replace(span, spelt))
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
