//! Notes the syntax that came after Rust 1.70, which a judge's compiler may not have.

use ra_ap_parser::SyntaxKind::{self, *};

use super::{Collector, Context};
use crate::bundle::model::{Need, NewSyntax};
use crate::bundle::syntax::Node;

impl Collector<'_> {
    pub(super) fn note_new_syntax(&mut self, node: Node, cx: &Context) {
        if let Some((syntax, first)) = new_syntax(node).zip(node.first_token()) {
            self.need(cx, Need::NewSyntax(first.span, syntax, cx.condition.clone()));
        }
    }
}

macro_rules! since {
    ($since:literal, $name:literal, $instead:literal) => {
        Some(&NewSyntax { name: $name, since: $since, instead: $instead })
    };
}

fn new_syntax(node: Node) -> Option<&'static NewSyntax> {
    let has = |kind: SyntaxKind| node.own_tokens().any(|token| token.kind == kind);
    let has_attribute = |name: &str| {
        let mut attributes = node.children().take_while(|child| child.kind() == ATTR);
        attributes
            .any(|it| it.tokens().iter().find(|it| it.is_word()).is_some_and(|it| it.text == name))
    };
    let returns_opaque = |function: Node| {
        let mut returned = function.child(RET_TYPE).into_iter().flat_map(Node::descendants);
        returned.any(|it| it.kind() == IMPL_TRAIT_TYPE)
            || function.own_tokens().any(|it| it.kind == ASYNC_KW)
    };
    match node.kind() {
        TRAIT if node.child(ASSOC_ITEM_LIST)?.children().any(returns_opaque) => {
            since!(75, "`impl Trait` or `async` in a trait's method", "return a `Box<dyn Trait>`")
        }
        LITERAL if has(C_STRING) => since!(77, "a C string", "write `b\"..\\0\"`"),
        BLOCK_EXPR if has(CONST_KW) => {
            since!(
                79,
                "a `const` block",
                "name the value with `const`, or fill an array with `std::array::from_fn`"
            )
        }
        ASSOC_TYPE_ARG if node.child(TYPE_BOUND_LIST).is_some() => {
            since!(79, "a bound on an associated type", "put it in a `where` clause")
        }
        RANGE_PAT if node.own_tokens().count() == 2 && node.tokens().last()?.kind != DOT => {
            since!(80, "a half-open range pattern", "write it with `..=`")
        }
        REF_EXPR if node.own_tokens().any(|it| it.text == "raw") => {
            since!(82, "`&raw`", "use `std::ptr::addr_of!` or `addr_of_mut!`")
        }
        TYPE_BOUND if has(USE_KW) => since!(82, "`use<..>`", "leave it out"),
        EXTERN_BLOCK if has(UNSAFE_KW) => since!(82, "`unsafe extern`", "leave out `unsafe`"),
        CLOSURE_EXPR if has(ASYNC_KW) => since!(85, "an async closure", "write `|| async { .. }`"),
        // Before 2024 the bundle has nested `if`s in its place.
        BIN_EXPR if node.child(LET_EXPR).is_some() => {
            since!(88, "a `let` chain", "nest the `if`s")
        }
        MATCH_GUARD if node.child(LET_EXPR).is_some() => {
            since!(95, "an `if let` guard", "move the test into the arm")
        }
        ARRAY_EXPR | ARRAY_TYPE if matches!(node.tokens(), [.., a, b, _] if a.kind == SEMICOLON && b.kind == UNDERSCORE) =>
        {
            since!(89, "`_` for an array's length", "write the length out")
        }
        _ if has_attribute("expect") => since!(81, "`#[expect]`", "write `#[allow]`"),
        _ if has_attribute("unsafe") => since!(82, "`#[unsafe(..)]`", "leave out `unsafe`"),
        _ => None,
    }
}
