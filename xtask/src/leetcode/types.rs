//! The types that LeetCode's cases can hold.

use std::collections::HashMap;

use ra_ap_parser::SyntaxKind::*;

use crate::bundle::syntax::Node;

const SCALARS: [&str; 13] =
    ["i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "isize", "usize", "f64", "bool", "char"];

/// An alias may refer to itself.
const MAX_DEPTH: usize = 16;

/// The solution's own names for types.
pub(super) type Aliases<'a> = HashMap<&'a str, Node<'a>>;

/// The type of an argument or a result.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Type {
    /// A number, `bool` or `char`.
    Scalar(&'static str),
    String,
    Vec(Box<Type>),
    List,
    Tree,
}

impl Type {
    /// What `written` means, if a case can hold such a value.
    pub(super) fn read(written: Node, aliases: &Aliases) -> Option<Self> {
        Self::from_layers(&layers(written, aliases)?)
    }

    fn from_layers(layers: &[&str]) -> Option<Self> {
        Some(match layers {
            ["str" | "String"] => Self::String,
            ["Vec", item @ ..] => Self::Vec(Box::new(Self::from_layers(item)?)),
            ["Option", "Box", "ListNode"] => Self::List,
            ["Option", "Rc", "RefCell", "TreeNode"] => Self::Tree,
            [name] => Self::Scalar(SCALARS.into_iter().find(|scalar| scalar == name)?),
            _ => return None,
        })
    }

    /// The type, spelt so that no name of the solution's can hide it.
    pub(super) fn in_driver(&self) -> String {
        match self {
            Self::Scalar(name) => (*name).to_owned(),
            Self::String => "::std::string::String".to_owned(),
            Self::Vec(item) => format!("::std::vec::Vec<{}>", item.in_driver()),
            Self::List => "pasteup_driver::List".to_owned(),
            Self::Tree => "pasteup_driver::Tree".to_owned(),
        }
    }
}

/// The names in a type from the outside in: `Vec<Vec<i32>>` and `[Vec<i32>]` give Vec, Vec, i32.
pub(super) fn layers<'a>(mut written: Node<'a>, aliases: &Aliases<'a>) -> Option<Vec<&'a str>> {
    let mut names = Vec::new();
    for _ in 0..MAX_DEPTH {
        if written.kind() == SLICE_TYPE {
            names.push("Vec");
            written = written.children().next()?;
            continue;
        }
        let last = written.child(PATH)?.child(PATH_SEGMENT)?;
        let name = last.child(NAME_REF)?.first_token()?.text.as_str();
        if let Some(&meant) = aliases.get(name) {
            written = meant;
            continue;
        }
        names.push(name);
        let Some(arguments) = last.child(GENERIC_ARG_LIST) else { return Some(names) };
        written = arguments.child(TYPE_ARG)?.children().next()?;
    }
    None
}
