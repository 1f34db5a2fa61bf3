//! Lists the macros of a procedural macro crate, so that reaching one can be refused by name.

use ra_ap_parser::SyntaxKind::*;

use super::{Collector, Context};
use crate::bundle::model::{Kind, Target, Visibility};
use crate::bundle::syntax::{Token, tree_end};

impl Collector<'_> {
    /// They must be written at the crate's root, each a function under one of three attributes.
    pub(super) fn proc_macros(&mut self, tokens: &[Token], cx: &Context) {
        for (at, attribute) in
            tokens.iter().enumerate().skip(1).filter(|(at, _)| tokens[at - 1].kind == L_BRACK)
        {
            let name = match attribute.text.as_str() {
                "proc_macro_derive" => tokens.get(at + 2),
                "proc_macro" | "proc_macro_attribute" => {
                    let after = &tokens[tree_end(tokens, at - 1)..];
                    after.iter().skip_while(|token| token.kind != FN_KW).nth(1)
                }
                _ => None,
            };
            if let Some(name) = name {
                self.bind(name.name(), Target::Item(Kind::ProcMacro), Visibility::Public, cx);
            }
        }
    }
}
