//! Notes the functions that return an `impl Trait`. From 2024 on that may borrow any argument;
//! before then, only those whose lifetimes it names.

use ra_ap_parser::SyntaxKind::*;

use super::{Collector, Context};
use crate::bundle::rewrite::Rewrite;
use crate::bundle::sites::SiteKind;
use crate::bundle::syntax::{Node, span_of};
use crate::common::config::judge::Edition;

/// A bound that names a lifetime, and asks nothing of the type.
const CAPTURES: &str =
    "\npub trait PasteupCaptures<'a> {}\nimpl<T: ?Sized> PasteupCaptures<'_> for T {}\n";

impl Collector<'_> {
    pub(super) fn note_opaque_type(&mut self, function: Node, cx: &Context) {
        let returned = function.child(RET_TYPE).into_iter().flat_map(Node::descendants);
        let opaque: Vec<Node> = returned.filter(|it| it.kind() == IMPL_TRAIT_TYPE).collect();
        let Some(head) = opaque.first().and_then(|it| it.first_token()) else { return };
        if let Some(kind) =
            self.named_lifetimes(function, &opaque, cx).filter(|_| head.edition == Edition::E2024)
        {
            let site = self.add_site(head.edition, head.span, kind, Default::default(), cx);
            self.note_site(site, cx);
        }
    }

    /// Names each lifetime of the parameters, and has each of `opaque` capture them all.
    fn named_lifetimes(&self, function: Node, opaque: &[Node], cx: &Context) -> Option<SiteKind> {
        let parameters = function.child(PARAM_LIST)?;
        // The lifetimes in the type of a function or a closure are its own.
        let inner = parameters.descendants().skip(1).filter(|it| {
            matches!(it.kind(), PARAM_LIST | PARENTHESIZED_ARG_LIST | RET_TYPE | REF_PAT)
        });
        let inner: Vec<_> = inner.filter_map(|it| span_of(it.tokens())).collect();
        let (mut rewrites, mut fresh) = (Vec::new(), Vec::new());
        for pair in parameters
            .tokens()
            .windows(2)
            .filter(|it| !inner.iter().any(|span| span.contains(it[0].span)))
        {
            let name = format!("'elided_{}", fresh.len());
            rewrites.push(match pair[0].kind {
                AMP if pair[1].kind != LIFETIME_IDENT => {
                    Rewrite::replace(pair[0].span, format!("&{name} "))
                }
                LIFETIME_IDENT if pair[0].text == "'_" => {
                    Rewrite::replace(pair[0].span, name.as_str())
                }
                _ => continue,
            });
            fresh.push(name);
        }
        if !fresh.is_empty() {
            rewrites.push(match function.child(GENERIC_PARAM_LIST).and_then(Node::first_token) {
                Some(open) => {
                    Rewrite::replace(open.span.after(), format!("{}, ", fresh.join(", ")))
                }
                None => Rewrite::replace(
                    function.name()?.span.after(),
                    format!("<{}>", fresh.join(", ")),
                ),
            });
        }
        let named =
            cx.parameters.iter().filter(|name| name.starts_with('\'')).map(|it| it.to_string());
        let mut lifetimes: Vec<String> = named.chain(fresh).collect();
        lifetimes.extend(lifetimes.is_empty().then(|| "'_".to_owned()));
        let bounds: String =
            lifetimes.iter().map(|it| format!("PasteupCaptures<{it}> + ")).collect();
        for keyword in opaque.iter().filter_map(|it| it.first_token()) {
            rewrites.push(Rewrite::replace(keyword.span, format!("impl {}", bounds.trim_end())));
        }
        rewrites.push(Rewrite::replace(self.krate[self.krate.module_of(cx.scope)].end?, CAPTURES));
        Some(SiteKind::Opaque(span_of(function.tokens())?, rewrites))
    }
}
