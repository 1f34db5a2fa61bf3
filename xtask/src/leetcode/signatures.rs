//! What a LeetCode solution offers the judge, read from its own signatures.

use std::collections::HashSet;

use anyhow::Result;
use ra_ap_parser::SyntaxKind::{self, *};

use super::types::{Aliases, Type, layers};
use crate::bundle::syntax::{Node, read_file};

/// A function at the top level, or in an `impl` block with no trait and no generics.
#[derive(Clone, Debug, Default)]
pub(super) struct Function {
    /// Empty for a free function.
    pub owner: String,
    pub name: String,
    pub is_public: bool,
    pub is_unsafe: bool,
    /// `&self`, `&mut self` or `self`.
    pub receiver: Option<&'static str>,
    pub parameters: Vec<Parameter>,
    pub returns: Option<Type>,
    /// The names that its body calls, or takes from a path.
    pub calls: HashSet<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Parameter {
    pub name: String,
    pub owned: Type,
    /// What goes before the value in the call: nothing, `&` or `&mut `.
    pub passing: &'static str,
}

impl Function {
    /// Whether a case can give its arguments, and hold its result.
    pub(super) fn fits_a_case(&self) -> bool {
        self.receiver != Some("self") && self.types().all(Type::fits_a_case)
    }

    pub(super) fn types(&self) -> impl Iterator<Item = &Type> {
        self.parameters.iter().map(|parameter| &parameter.owned).chain(&self.returns)
    }

    /// The argument that is the answer afterwards, whole or cut to the returned length.
    pub(super) fn in_place(&self) -> Option<usize> {
        let index = self.parameters.iter().position(|parameter| parameter.passing == "&mut ")?;
        let is_vec = matches!(self.parameters[index].owned, Type::Vec(_));
        let returns_length = is_vec && self.returns == Some(Type::Scalar("i32"));
        (self.returns.is_none() || returns_length).then_some(index)
    }
}

/// The outline of a source text.
#[derive(Default)]
pub(super) struct Outline {
    pub functions: Vec<Function>,
    /// The structs and enums at its top level.
    pub types: HashSet<String>,
    /// The paths of the traits that some of those functions are of.
    pub traits: Vec<String>,
}

impl Outline {
    pub(super) fn read(source: &str) -> Result<Self> {
        read_file(source, Self::of)
    }

    fn of(file: Node) -> Self {
        // The file's own aliases come last, and so win.
        let nested =
            file.descendants().filter(|it| it.kind() == ITEM_LIST).flat_map(Node::children);
        let aliases: Aliases =
            (nested.chain(file.children()).filter(|item| item.kind() == TYPE_ALIAS))
                .filter(|alias| alias.child(GENERIC_PARAM_LIST).is_none())
                .filter_map(|alias| Some((alias.name()?.text.as_str(), alias.children().last()?)))
                .collect();
        let mut outline = Self::default();
        for item in file.children().filter(|it| !is_left_out(*it)) {
            match item.kind() {
                STRUCT | ENUM => outline.types.extend(item.name().map(|it| it.text.to_string())),
                FN => outline.functions.extend(function("", item, &aliases)),
                IMPL => outline.add_members(inherent(item), &aliases),
                _ => {}
            }
        }
        if outline.functions_of("Solution").next().is_none() && outline.classes().is_empty() {
            outline.add_what_is_passed_on(file, &aliases);
        }
        outline
    }

    fn add_members<'a>(&mut self, block: Option<(&str, Node<'a>)>, aliases: &Aliases<'a>) {
        let Some((owner, members)) = block else { return };
        let members = members.children().filter(|it| it.kind() == FN && !has_cfg(*it));
        self.functions.extend(members.filter_map(|it| function(owner, it, aliases)));
    }

    /// A solution may stand in a module, which the top level imports it from, or in a trait's `impl`.
    fn add_what_is_passed_on<'a>(&mut self, file: Node<'a>, aliases: &Aliases<'a>) {
        let imports =
            file.children().filter(|it| it.kind() == USE && it.child(VISIBILITY).is_some());
        let imported = Vec::from_iter(imports.flat_map(Node::tokens).map(|it| it.text.as_str()));
        let mut ahead = vec![file];
        while let Some(list) = ahead.pop() {
            let defines = |name: &str| {
                list.children()
                    .any(|it| it.kind() == STRUCT && it.name().is_some_and(|it| it.text == name))
            };
            for item in list.children().filter(|it| !is_left_out(*it)) {
                ahead.extend(item.child(ITEM_LIST));
                let header = Vec::from_iter(
                    item.children().filter(|it| item.kind() == IMPL && it.kind() != ATTR),
                );
                let [.., owner, members] = header[..] else { continue };
                let Some([owner]) =
                    layers(owner, &Aliases::new()).and_then(|it| <[&str; 1]>::try_from(it).ok())
                else {
                    continue;
                };
                let is_new = header.len() == 3 || !list.is(file);
                let is_judges = owner == "Solution" && (list.is(file) || !defines(owner));
                if is_new
                    && (is_judges || imported.contains(&owner) || list.is(file) && defines(owner))
                {
                    self.add_members(Some((owner, members)), aliases);
                    let is_plain = |it: &&Node| {
                        header.len() == 3 && list.is(file) && !has_token(**it, L_ANGLE)
                    };
                    self.traits.extend(header.first().filter(is_plain).map(|it| spelled(*it)));
                }
            }
        }
    }

    pub(super) fn function(&self, owner: &str, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.owner == owner && function.name == name)
    }

    pub(super) fn functions_of(&self, owner: &str) -> impl Iterator<Item = &Function> {
        self.functions.iter().filter(move |function| function.owner == owner)
    }

    pub(super) fn calls(&self, name: &str) -> bool {
        self.functions.iter().any(|function| function.calls.contains(name))
    }

    /// The functions of `Solution` that pass `test` and are most like the one that the judge calls:
    /// public, and called by no other.
    pub(super) fn entry_points(&self, test: impl Fn(&Function) -> bool) -> Vec<&Function> {
        let merit = |function: &Function| {
            let name = &function.name;
            let called =
                self.functions_of("Solution").any(|it| it.name != *name && it.calls.contains(name));
            (function.is_public, function.fits_a_case(), !called)
        };
        let candidates = || self.functions_of("Solution").filter(|function| test(function));
        let best = candidates().map(merit).max();
        candidates().filter(|function| Some(merit(function)) == best).collect()
    }

    /// Whether the judge makes an object and calls its methods, in place of one function. A few
    /// such problems call their class `Solution`.
    pub(super) fn is_design(&self) -> bool {
        self.functions_of("Solution").next().is_none()
            || self.types.contains("Solution") && self.has_solution_class()
    }

    /// Whether `Solution` is a class to write. Otherwise the judge declares it, and calls a function
    /// of it that takes no `self`, and that the solution does not call itself.
    pub(super) fn has_solution_class(&self) -> bool {
        let is_entry = |function: &Function| {
            let is_called =
                |it: &Function| it.name != function.name && it.calls.contains(&function.name);
            let is_static = function.receiver.is_none() && function.name != "new";
            is_static
                && function.is_public
                && function.fits_a_case()
                && !self.functions.iter().any(is_called)
                || function.name == "first_bad_version"
        };
        self.function("Solution", "new").is_some() && !self.functions_of("Solution").any(is_entry)
    }

    /// Each struct that a design case could make: its `new`, and the methods that it could call.
    /// Those that other code makes, and so are helpers, come last.
    pub(super) fn classes(&self) -> Vec<(&Function, Vec<&Function>)> {
        let can_make = |new: &&Function| {
            new.name == "new"
                && new.receiver.is_none()
                && new.parameters.iter().all(|parameter| parameter.owned.fits_a_case())
        };
        let methods = |new: &Function| -> Vec<&Function> {
            let all = self.functions.iter().filter(|it| it.owner == new.owner);
            all.filter(|it| it.receiver.is_some() && it.fits_a_case()).collect()
        };
        let mut classes: Vec<_> =
            self.functions.iter().filter(can_make).map(|new| (new, methods(new))).collect();
        classes.retain(|(_, methods)| !methods.is_empty());
        classes.sort_by_key(|(new, _)| {
            self.functions.iter().any(|it| it.owner != new.owner && it.calls.contains(&new.owner))
        });
        classes
    }
}

/// What `findMedian` and `find_median` have in common.
pub(super) fn plain(name: &str) -> String {
    name.trim_start_matches("r#").replace('_', "").to_lowercase()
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

fn spelled(node: Node) -> String {
    node.tokens().iter().map(|token| token.text.as_str()).collect()
}

fn is_left_out(item: Node) -> bool {
    item.children()
        .any(|it| it.kind() == ATTR && ["#[cfg(any())]", "#[cfg(test)]"].contains(&&*spelled(it)))
}

fn has_token(node: Node, kind: SyntaxKind) -> bool {
    node.tokens().iter().any(|token| token.kind == kind)
}

fn function<'a>(owner: &str, item: Node<'a>, aliases: &Aliases<'a>) -> Option<Function> {
    let list = item.child(PARAM_LIST)?;
    let receiver =
        list.child(SELF_PARAM).map(|it| match (has_token(it, AMP), has_token(it, MUT_KW)) {
            (true, true) => "&mut self",
            (true, false) => "&self",
            (false, _) => "self",
        });
    let is_unit = |value: &Node| value.kind() == TUPLE_TYPE && value.children().next().is_none();
    let returns = item.child(RET_TYPE).and_then(|arrow| arrow.children().next());
    let body = item.child(BLOCK_EXPR).map_or(&[][..], Node::tokens);
    let calls = body.windows(4).filter_map(|tokens| {
        let [far, before, name, after] = tokens else { return None };
        let in_path = far.joint && before.kind == COLON || after.joint && after.kind == COLON;
        (name.kind == IDENT && (in_path || after.kind == L_PAREN)).then(|| name.text.to_string())
    });
    // The window misses a call that opens the body.
    let first_call =
        body.get(1).filter(|name| name.kind == IDENT).map(|name| name.text.to_string());
    let qualifiers = item.tokens().iter().take_while(|token| token.kind != FN_KW);
    Some(Function {
        owner: owner.to_owned(),
        name: item.name()?.text.to_string(),
        is_public: item.child(VISIBILITY).is_some_and(|it| it.tokens().len() == 1),
        is_unsafe: qualifiers.into_iter().any(|token| token.kind == UNSAFE_KW),
        receiver,
        parameters: (list.children().filter(|it| it.kind() == PARAM))
            .map(|it| parameter(it, aliases))
            .collect::<Option<_>>()?,
        returns: returns.filter(|value| !is_unit(value)).map(|value| Type::read(value, aliases)),
        calls: calls.chain(first_call).collect(),
    })
}

fn parameter<'a>(declaration: Node<'a>, aliases: &Aliases<'a>) -> Option<Parameter> {
    let written = declaration.children().last()?;
    let (passing, value) = match written.kind() {
        REF_TYPE if has_token(written, MUT_KW) => ("&mut ", written.children().last()?),
        REF_TYPE => ("&", written.children().last()?),
        _ => ("", written),
    };
    let name = declaration.child(IDENT_PAT).and_then(Node::name).map_or("_", |name| &name.text);
    Some(Parameter { name: name.to_owned(), owned: Type::read(value, aliases), passing })
}
