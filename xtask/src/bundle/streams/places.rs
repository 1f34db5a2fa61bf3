//! What stands around an offset of a parsed file.

use std::ops::Range;

use ra_ap_parser::SyntaxKind::{self, *};

use crate::bundle::syntax::{Node, Token};

/// A stream that outlasts the call that makes it.
pub(super) struct Handle<'a> {
    pub made: usize,
    /// The name that a `let` gives it.
    pub variable: Option<&'a str>,
    /// Where that name is used; with no name, where the call's statement starts.
    pub uses: Vec<usize>,
}

impl<'a> Handle<'a> {
    pub fn made_at(file: Node<'a>, made: usize) -> Self {
        let mut rest = statements(file, made).skip_while(|it| !extent(*it).contains(&made));
        let own = rest.next();
        let name =
            own.filter(|it| it.kind() == LET_STMT).and_then(|it| it.child(IDENT_PAT)?.name());
        let variable = name.map(|name| &*name.text);
        let uses = match variable {
            Some(name) => {
                rest.flat_map(Node::tokens).filter(|it| it.text == name).map(start).collect()
            }
            None => vec![own.map_or(made, |statement| extent(statement).start)],
        };
        Self { made, variable, uses }
    }
}

pub(super) fn free_functions(file: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    file.children().filter(|item| item.kind() == FN)
}

/// The statements of the innermost block at `offset`.
pub(super) fn statements(file: Node<'_>, offset: usize) -> impl Iterator<Item = Node<'_>> {
    innermost(file, offset, |kind| kind == STMT_LIST).into_iter().flat_map(Node::children)
}

/// The nodes at `offset`, from the outermost in.
pub(super) fn around(file: Node<'_>, offset: usize) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(file), move |node| {
        node.children().find(|child| extent(*child).contains(&offset))
    })
}

pub(super) fn innermost(
    file: Node,
    offset: usize,
    is_wanted: fn(SyntaxKind) -> bool,
) -> Option<Node> {
    around(file, offset).filter(|node| is_wanted(node.kind())).last()
}

pub(super) fn start(token: &Token) -> usize {
    token.span.start as usize
}

pub(super) fn extent(node: Node) -> Range<usize> {
    let tokens = node.tokens();
    tokens.first().map_or(0, start)..tokens.last().map_or(0, |last| last.span.end as usize)
}
