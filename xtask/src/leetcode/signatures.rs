//! What a LeetCode solution offers the judge, read from its own signatures.

use std::collections::HashSet;

use anyhow::Result;
use ra_ap_parser::SyntaxKind::{self, *};

use super::types::{Aliases, Type, layers};
use crate::bundle::syntax::{Node, read_file};

/// A function of an `impl` block with no trait and no generics.
pub(super) struct Method {
    pub owner: String,
    pub name: String,
    pub is_public: bool,
    pub has_self: bool,
    pub consumes_self: bool,
    /// `None` if a case cannot give one of them.
    pub parameters: Option<Vec<Parameter>>,
    pub returns: Returns,
    /// Every name in its body.
    pub mentions: HashSet<String>,
}

pub(super) struct Parameter {
    pub owned: Type,
    /// What goes before the value in the call: nothing, `&` or `&mut `.
    pub passing: &'static str,
}

#[derive(PartialEq)]
pub(super) enum Returns {
    Nothing,
    Value(Type),
    Unprintable,
}

/// The outline of a source text.
#[derive(Default)]
pub(super) struct Outline {
    pub methods: Vec<Method>,
    /// The types and functions at its top level.
    pub declared: HashSet<String>,
}

impl Outline {
    pub(super) fn read(source: &str) -> Result<Self> {
        read_file(source, Self::of)
    }

    fn of(file: Node) -> Self {
        let (mut aliases, mut outline) = (Aliases::new(), Self::default());
        for item in file.children() {
            let Some(name) = item.name() else { continue };
            match item.kind() {
                TYPE_ALIAS => aliases.extend(item.children().last().map(|it| (&*name.text, it))),
                STRUCT | ENUM | FN => _ = outline.declared.insert(name.text.to_string()),
                _ => {}
            }
        }
        for block in file.children().filter(|item| item.kind() == IMPL) {
            let Some((owner, members)) = inherent(block) else { continue };
            let functions = members.children().filter(|it| it.kind() == FN && !has_cfg(*it));
            outline.methods.extend(functions.filter_map(|it| method(owner, it, &aliases)));
        }
        outline
    }

    pub(super) fn has_method(&self, owner: &str, name: &str) -> bool {
        self.methods.iter().any(|method| method.owner == owner && method.name == name)
    }
}

/// The type and the members of an `impl` block with no trait and no generics.
fn inherent(block: Node<'_>) -> Option<(&str, Node<'_>)> {
    let header: Vec<Node> = block.children().filter(|part| part.kind() != ATTR).collect();
    let [owner, members] = header[..] else { return None };
    let [owner] = layers(owner, &Aliases::new())?[..] else { return None };
    Some((owner, members))
}

fn has_cfg(item: Node) -> bool {
    let is_cfg = |attribute: Node| attribute.tokens().get(2).is_some_and(|it| it.text == "cfg");
    item.children().any(|part| part.kind() == ATTR && is_cfg(part))
}

fn has_token(node: Node, kind: SyntaxKind) -> bool {
    node.tokens().iter().any(|token| token.kind == kind)
}

fn method<'a>(owner: &str, function: Node<'a>, aliases: &Aliases<'a>) -> Option<Method> {
    let list = function.child(PARAM_LIST)?;
    let receiver = list.child(SELF_PARAM);
    let parameters = list.children().filter(|it| it.kind() == PARAM);
    let returns = match function.child(RET_TYPE).and_then(|arrow| arrow.children().next()) {
        Some(value) if value.kind() != TUPLE_TYPE || value.children().next().is_some() => {
            Type::read(value, aliases).map_or(Returns::Unprintable, Returns::Value)
        }
        _ => Returns::Nothing,
    };
    let body = function.child(BLOCK_EXPR).map_or(&[][..], Node::tokens);
    let names = body.iter().filter(|token| token.kind == IDENT);
    Some(Method {
        owner: owner.to_owned(),
        name: function.name()?.text.to_string(),
        is_public: function.child(VISIBILITY).is_some_and(|it| it.tokens().len() == 1),
        has_self: receiver.is_some(),
        consumes_self: receiver.is_some_and(|it| !has_token(it, AMP)),
        parameters: parameters.map(|it| parameter(it, aliases)).collect(),
        returns,
        mentions: names.map(|token| token.text.to_string()).collect(),
    })
}

fn parameter<'a>(declaration: Node<'a>, aliases: &Aliases<'a>) -> Option<Parameter> {
    let written = declaration.children().last()?;
    let (passing, value) = match written.kind() {
        REF_TYPE if has_token(written, MUT_KW) => ("&mut ", written.children().last()?),
        REF_TYPE => ("&", written.children().last()?),
        _ => ("", written),
    };
    Some(Parameter { owned: Type::read(value, aliases)?, passing })
}
