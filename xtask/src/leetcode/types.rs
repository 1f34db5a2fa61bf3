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
    Nested,
    /// One that no case can hold, by its name if it is a plain one.
    Other(String),
}

impl Type {
    pub(super) fn read(written: Node, aliases: &Aliases) -> Self {
        Self::from_layers(&layers(written, aliases).unwrap_or_default())
    }

    fn from_layers(layers: &[&str]) -> Self {
        match layers {
            ["str" | "String"] => Self::String,
            ["Vec", item @ ..] => Self::Vec(Box::new(Self::from_layers(item))),
            ["Option", "Box", "ListNode"] => Self::List,
            ["Option", "Rc", "RefCell", "TreeNode"] => Self::Tree,
            ["NestedInteger"] => Self::Nested,
            [name] => match SCALARS.into_iter().find(|scalar| scalar == name) {
                Some(scalar) => Self::Scalar(scalar),
                None => Self::Other((*name).to_owned()),
            },
            _ => Self::Other("_".to_owned()),
        }
    }

    /// What is inside all the `Vec`s.
    pub(super) fn innermost(&self) -> &Self {
        if let Self::Vec(item) = self { item.innermost() } else { self }
    }

    pub(super) fn fits_a_case(&self) -> bool {
        !matches!(self.innermost(), Self::Other(_))
    }

    /// The type as starter code spells it.
    pub(super) fn in_solution(&self) -> String {
        match self {
            Self::Scalar(name) => (*name).to_owned(),
            Self::String => "String".to_owned(),
            Self::Vec(item) => format!("Vec<{}>", item.in_solution()),
            Self::List => "Option<Box<ListNode>>".to_owned(),
            Self::Tree => "Option<Rc<RefCell<TreeNode>>>".to_owned(),
            Self::Nested => "NestedInteger".to_owned(),
            Self::Other(name) => name.clone(),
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
