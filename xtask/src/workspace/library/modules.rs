//! Reads a crate's modules: what each defines and re-exports, with its docs.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ra_ap_parser::SyntaxKind::*;

use super::docs::Docs;
use crate::bundle::syntax::{Node, Token, read_file};
use crate::common::files::shown;
use crate::common::text::read_text;

/// A module may be its own descendant, through a link.
const MAX_DEPTH: usize = 32;

#[derive(Default)]
pub(super) struct Module {
    pub name: String,
    pub is_public: bool,
    pub file: PathBuf,
    pub docs: Docs,
    pub children: Vec<Module>,
    /// Its public items, its exported macros, and the public methods in its impls.
    pub definitions: Vec<Definition>,
    /// Each `pub use` and `pub extern crate`: the name that it makes, or `*`, and its path.
    pub exports: Vec<(String, Vec<String>)>,
}

pub(super) struct Definition {
    pub name: String,
    /// `struct`, `fn`, `macro` and so on.
    pub kind: &'static str,
    /// The type or trait of a method.
    pub owner: Option<String>,
    pub docs: Docs,
    /// A function's head, on one line.
    pub signature: Option<String>,
    /// Whether `cfg` may leave it out, or a macro may not make it after all.
    pub is_uncertain: bool,
}

impl Module {
    /// The crate whose root is `file`.
    pub(super) fn read_crate(file: &Path) -> Result<Self> {
        let mut root = Self { is_public: true, ..Self::default() };
        root.read(file, file.parent().unwrap_or(file), 0)?;
        Ok(root)
    }

    /// It, and all the modules below it.
    pub(super) fn descendants(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children.iter().flat_map(Self::descendants)).collect()
    }

    fn read(&mut self, file: &Path, folder: &Path, depth: usize) -> Result<()> {
        ensure!(depth < MAX_DEPTH, "the modules around {} nest too deep", shown(file));
        self.file = file.to_owned();
        read_file(&read_text(file)?, |root| self.add_items(root, folder, depth))
            .with_context(|| format!("cannot read {}", shown(file)))?
    }

    fn add_items(&mut self, list: Node, folder: &Path, depth: usize) -> Result<()> {
        self.docs.text += &docs(list).text;
        for item in list.children() {
            let name = item.name().map(|name| name.text.to_string());
            match (item.kind(), name) {
                (MODULE, Some(name)) => self.add_module(item, name, folder, depth)?,
                (USE, _) if is_public(item) && !docs(item).is_hidden => item
                    .child(USE_TREE)
                    .into_iter()
                    .for_each(|tree| self.add_exports(tree, Vec::new())),
                (EXTERN_CRATE, _) if is_public(item) && !docs(item).is_hidden => {
                    let krate = item
                        .child(NAME_REF)
                        .and_then(Node::first_token)
                        .map(|it| it.text.to_string());
                    let name = renamed(item).or(krate.clone());
                    self.exports.extend(name.map(|name| (name, Vec::from_iter(krate))));
                }
                (IMPL, _) => self.add_methods(item),
                (MACRO_CALL, _) => self.add_macro_made(item.tokens()),
                (MACRO_RULES, Some(name))
                    if attributes(item).any(|it| it[0].text == "macro_export") =>
                {
                    self.define(name, "macro", None, item)
                }
                (kind, Some(name)) if is_public(item) => {
                    let Some(keyword) = keyword(kind) else { continue };
                    self.define(name.clone(), keyword, None, item);
                    self.add_members(item, &name, |_| true);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn define(&mut self, name: String, kind: &'static str, owner: Option<&str>, item: Node) {
        self.definitions.push(Definition {
            name,
            kind,
            owner: owner.map(str::to_owned),
            docs: docs(item),
            signature: (item.kind() == FN).then(|| signature(item)),
            is_uncertain: is_conditional(item),
        });
    }

    fn add_module(&mut self, item: Node, name: String, folder: &Path, depth: usize) -> Result<()> {
        let (own_folder, docs) = (folder.join(&name), docs(item));
        let files = [own_folder.with_extension("rs"), own_folder.join("mod.rs")];
        let is_public = is_public(item) && !docs.is_hidden;
        let mut child = Self { name, is_public, file: self.file.clone(), docs, ..Self::default() };
        match (item.child(ITEM_LIST), files.iter().find(|file| file.is_file())) {
            (Some(list), _) => child.add_items(list, &own_folder, depth + 1)?,
            (None, Some(file)) => child.read(file, &own_folder, depth + 1)?,
            (None, None) => {}
        }
        self.children.push(child);
        Ok(())
    }

    fn add_exports(&mut self, tree: Node, mut path: Vec<String>) {
        let segments = tree.child(PATH).map_or(&[][..], Node::tokens).iter();
        path.extend(
            segments.filter(|token| token.kind != COLON).map(|token| token.text.to_string()),
        );
        if let Some(list) = tree.child(USE_TREE_LIST) {
            list.children().for_each(|tree| self.add_exports(tree, path.clone()));
        } else if tree.tokens().last().is_some_and(|last| last.kind == STAR) {
            self.exports.push(("*".to_owned(), path));
        } else {
            self.exports.extend(renamed(tree).or(path.last().cloned()).map(|name| (name, path)));
        }
    }

    fn add_methods(&mut self, block: Node) {
        let types: Vec<Node> = block.children().filter(|part| part.kind() == PATH_TYPE).collect();
        let last_name =
            |it: &Node| Some(it.child(PATH)?.child(PATH_SEGMENT)?.first_token()?.text.clone());
        if let Some(owner) = types.last().and_then(last_name) {
            self.add_members(block, &owner, is_public);
        }
    }

    fn add_members(&mut self, item: Node, owner: &str, is_shown: fn(Node) -> bool) {
        let members = item.child(ASSOC_ITEM_LIST).into_iter().flat_map(Node::children);
        for method in members.filter(|member| member.kind() == FN && is_shown(*member)) {
            if let Some(name) = method.name() {
                self.define(name.text.to_string(), "method", Some(owner), method);
            }
        }
    }

    /// Takes a macro to define each name that follows a doc comment in its call.
    fn add_macro_made(&mut self, mut tokens: &[Token]) {
        let mut docs = Docs::default();
        while let [first, rest @ ..] = tokens {
            tokens = rest;
            if first.kind == POUND {
                let end = rest.iter().position(|token| token.kind == R_BRACK).unwrap_or(0);
                add_attribute(&mut docs, rest.get(1..end).unwrap_or_default());
                tokens = &rest[end..];
            } else if first.kind == IDENT && !docs.text.is_empty() {
                self.definitions.push(Definition {
                    name: first.text.to_string(),
                    kind: "item",
                    owner: None,
                    docs: std::mem::take(&mut docs),
                    signature: None,
                    is_uncertain: true,
                });
            }
        }
    }
}

fn keyword(kind: ra_ap_parser::SyntaxKind) -> Option<&'static str> {
    let keywords = [
        (STRUCT, "struct"),
        (ENUM, "enum"),
        (TRAIT, "trait"),
        (FN, "fn"),
        (TYPE_ALIAS, "type"),
        (CONST, "const"),
        (STATIC, "static"),
    ];
    keywords.into_iter().find(|&(known, _)| known == kind).map(|(_, keyword)| keyword)
}

fn is_public(item: Node) -> bool {
    item.child(VISIBILITY).is_some_and(|visibility| visibility.tokens().len() == 1)
}

fn is_conditional(item: Node) -> bool {
    attributes(item).any(|attribute| attribute[0].text == "cfg")
}

/// From `fn` to the body, without what only the body cares for, as a parameter's `mut`.
fn signature(function: Node) -> String {
    let body = function.child(BLOCK_EXPR).map_or(1, |body| body.tokens().len());
    let head = &function.tokens()[..function.tokens().len() - body];
    let head = &head[head.iter().position(|token| token.kind == FN_KW).unwrap_or(0)..];
    let mut text = String::new();
    for (index, token) in head.iter().enumerate() {
        let [before, next] = [index.wrapping_sub(1), index + 1].map(|at| head.get(at));
        let is_binding_mode =
            token.kind == MUT_KW && before.is_some_and(|it| matches!(it.kind, L_PAREN | COMMA));
        let is_last_comma = token.kind == COMMA && next.is_none_or(|it| it.kind == R_PAREN);
        if !is_binding_mode && !is_last_comma {
            text += &token.text;
            let is_apart =
                next.is_some_and(|next| next.kind != R_PAREN && token.is_apart_from(next));
            if is_apart && token.kind != L_PAREN {
                text.push(' ');
            }
        }
    }
    text
}

fn renamed(item: Node) -> Option<String> {
    Some(item.child(RENAME)?.name()?.text.to_string())
}

/// What stands between the brackets of each of the item's attributes.
fn attributes(item: Node<'_>) -> impl Iterator<Item = &[Token]> {
    let contents =
        item.children().filter(|part| part.kind() == ATTR).filter_map(|it| it.child(META));
    contents.map(Node::tokens).filter(|tokens| !tokens.is_empty())
}

fn docs(item: Node) -> Docs {
    let mut docs = Docs::default();
    attributes(item).for_each(|attribute| add_attribute(&mut docs, attribute));
    docs
}

fn add_attribute(docs: &mut Docs, attribute: &[Token]) {
    match attribute {
        [name, equals, value] if name.text == "doc" && equals.kind == EQ => {
            let line = value.string().unwrap_or_default();
            docs.text += line.strip_prefix(' ').unwrap_or(&line);
            docs.text.push('\n');
        }
        [name, _, key, rest @ ..] if name.text == "doc" => match key.text.as_str() {
            "alias" => docs.aliases.extend(rest.iter().filter_map(Token::string)),
            other => docs.is_hidden |= other == "hidden",
        },
        _ => {}
    }
}
