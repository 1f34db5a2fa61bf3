//! Notes the syntax that came after Rust 1.70, which a judge's compiler may not have.

use ra_ap_parser::SyntaxKind::{self, *};

use super::{Collector, Context};
use crate::bundle::model::{Need, NewSyntax};
use crate::bundle::syntax::{Name, Node, Span};

impl Collector<'_> {
    pub(super) fn note_new_syntax(&mut self, node: Node, cx: &Context) {
        if let Some((syntax, first)) = new_syntax(node).zip(node.first_token()) {
            self.need(cx, Need::NewSyntax(first.span, syntax, cx.condition.clone()));
        }
    }

    /// `head` is where the path of `segments` starts.
    pub(super) fn note_new_path(&mut self, segments: &[Name], head: Span, cx: &Context) {
        if let Some(syntax) = new_path(segments) {
            self.need(cx, Need::NewSyntax(head, syntax, cx.condition.clone()));
        }
    }
}

macro_rules! since {
    ($since:literal, $name:literal, $instead:literal) => {
        Some(&NewSyntax { name: $name, since: $since, instead: $instead })
    };
}

/// A new way to an old item, which its name does not give away.
fn new_path(segments: &[Name]) -> Option<&'static NewSyntax> {
    match [0, 1, 2].map(|index| segments.get(index).map_or("", Name::as_str)) {
        ["std", "hash", "DefaultHasher" | "RandomState"] => {
            since!(76, "this path into `std::hash`", "import it from `std::collections::hash_map`")
        }
        ["core", "net", _] => since!(77, "`core::net`", "write `std::net`"),
        ["core", "error", _] => since!(81, "`core::error`", "write `std::error`"),
        _ => None,
    }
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
        LET_STMT if node.children().filter(is_branching).any(lends_temporary) => {
            since!(79, "a borrowed temporary in a branch of a `let`", "bind it with a `let` before")
        }
        RANGE_PAT if node.own_tokens().count() == 2 && node.tokens().last()?.kind != DOT => {
            since!(80, "a half-open range pattern", "write it with `..=`")
        }
        REF_EXPR if node.own_tokens().any(|it| it.text == "raw") => {
            since!(82, "`&raw`", "use `std::ptr::addr_of!` or `addr_of_mut!`")
        }
        TYPE_BOUND if has(USE_KW) => since!(82, "`use<..>`", "leave it out"),
        EXTERN_BLOCK if has(UNSAFE_KW) => since!(82, "`unsafe extern`", "leave out `unsafe`"),
        FN if has(CONST_KW) && node.children().any(borrows_mutably) => {
            since!(
                83,
                "`&mut` in a `const fn`",
                "take the value and return it, or leave out `const`"
            )
        }
        CLOSURE_EXPR if has(ASYNC_KW) => since!(85, "an async closure", "write `|| async { .. }`"),
        // Before 2024 the bundle has nested `if`s in its place.
        BIN_EXPR if node.child(LET_EXPR).is_some() => {
            since!(88, "a `let` chain", "nest the `if`s")
        }
        MATCH_GUARD if node.child(LET_EXPR).is_some() => {
            since!(95, "an `if let` guard", "move the test into the arm")
        }
        ARRAY_EXPR | ARRAY_TYPE if has_inferred_length(node) => {
            since!(89, "`_` for an array's length", "write the length out")
        }
        _ if has_attribute("expect") => since!(81, "`#[expect]`", "write `#[allow]`"),
        _ if has_attribute("unsafe") => since!(82, "`#[unsafe(..)]`", "leave out `unsafe`"),
        _ => None,
    }
}

fn is_branching(node: &Node) -> bool {
    matches!(node.kind(), IF_EXPR | MATCH_EXPR)
}

/// Whether a branch of `value` is a reference to a new collection, such as `&vec![]`.
fn lends_temporary(value: Node) -> bool {
    match value.kind() {
        IF_EXPR => value.children().skip(1).any(lends_temporary),
        MATCH_ARM_LIST => value.children().any(lends_temporary),
        MATCH_EXPR | MATCH_ARM | BLOCK_EXPR | STMT_LIST => {
            value.children().last().is_some_and(lends_temporary)
        }
        REF_EXPR => value.children().any(|operand| {
            let start = operand.tokens().iter().take(5).map(|token| &*token.text);
            matches!(
                (operand.kind(), &Vec::from_iter(start)[..]),
                (MACRO_EXPR, ["vec" | "format", "!", ..])
                    | (CALL_EXPR, ["Vec" | "String", ":", ":", "new", "("])
            )
        }),
        _ => false,
    }
}

/// Whether a part of a function takes or makes a `&mut`, apart from the functions within it.
fn borrows_mutably(part: Node) -> bool {
    let has = |kind: SyntaxKind| part.own_tokens().any(|token| token.kind == kind);
    match part.kind() {
        REF_EXPR | REF_TYPE | SELF_PARAM if has(AMP) && has(MUT_KW) => true,
        FN | CLOSURE_EXPR | STATIC | GENERIC_ARG_LIST | TYPE_BOUND_LIST => false,
        _ => part.children().any(borrows_mutably),
    }
}

/// `[T; _]`.
fn has_inferred_length(array: Node) -> bool {
    matches!(array.tokens(), [.., a, b, _] if a.kind == SEMICOLON && b.kind == UNDERSCORE)
}
