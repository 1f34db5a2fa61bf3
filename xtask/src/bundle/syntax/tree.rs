//! Tokens to a syntax tree.

use std::ops::Range;

use ra_ap_parser::SyntaxKind::{self, *};
use ra_ap_parser::{Edition, Input, PrefixEntryPoint, Step, TopEntryPoint};

use super::{FRAGMENT_CLOSE, FRAGMENT_OPEN, Span, Token, tree_end};

/// Keywords are settled when lexing, so one edition serves for parsing them all.
const EDITION: Edition = Edition::Edition2021;

/// A syntax tree. It covers every token, whatever errors there were.
pub(in crate::bundle) struct Tree {
    tokens: Vec<Token>,
    /// Parents come before their children.
    nodes: Vec<NodeData>,
    /// The first error, with the index of its token.
    error: Option<(usize, String)>,
}

struct NodeData {
    kind: SyntaxKind,
    tokens: Range<usize>,
    /// The index after its last descendant.
    end: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    tree: &'a Tree,
    index: usize,
}

impl Tree {
    pub fn parse(tokens: Vec<Token>, entry: &TopEntryPoint) -> Self {
        let (input, positions) = parser_input(&tokens);
        let mut tree = Self { tokens, nodes: Vec::new(), error: None };
        let (mut open, mut consumed) = (Vec::new(), 0);
        for step in entry.parse(&input, EDITION).iter() {
            let position = positions.get(consumed).copied().unwrap_or(tree.tokens.len());
            let mut exits = 0;
            match step {
                Step::Token { n_input_tokens, .. } => consumed += usize::from(n_input_tokens),
                // A field access such as `.0.1` is one float to the lexer, and closes its nodes itself.
                Step::FloatSplit { ends_in_dot } => {
                    consumed += 1;
                    exits = if ends_in_dot { 1 } else { 2 };
                }
                Step::Enter { kind } => {
                    open.push(tree.nodes.len());
                    tree.nodes.push(NodeData { kind, tokens: position..position, end: 0 });
                }
                Step::Exit => exits = 1,
                Step::Error { msg } => drop(tree.error.get_or_insert((position, msg.to_owned()))),
            }
            for index in open.drain(open.len().saturating_sub(exits)..) {
                let end = tree.nodes.len();
                let node = &mut tree.nodes[index];
                let after = consumed.checked_sub(1).map_or(0, |last| positions[last] + 1);
                (node.end, node.tokens.end) = (end, after.max(node.tokens.start));
            }
        }
        tree
    }

    pub fn root(&self) -> Option<Node<'_>> {
        (!self.nodes.is_empty()).then_some(Node { tree: self, index: 0 })
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// The first syntax error, with the token nearest to it.
    pub fn error(&self) -> Option<(&Token, &str)> {
        let (index, cause) = self.error.as_ref()?;
        Some((self.tokens.get(*index).or(self.tokens.last())?, cause))
    }
}

impl<'a> Node<'a> {
    pub fn kind(self) -> SyntaxKind {
        self.data().kind
    }

    pub fn tokens(self) -> &'a [Token] {
        &self.tree.tokens[self.data().tokens.clone()]
    }

    /// Its tokens, with the marks of the fragments that it starts or ends inside.
    pub(in crate::bundle) fn tokens_with_marks(self) -> &'a [Token] {
        let (mut depth, mut lowest) = (0isize, 0);
        for token in self.tokens().iter().filter(|token| !token.is_visible()) {
            depth += if token.opens() { 1 } else { -1 };
            lowest = lowest.min(depth);
        }
        let Range { start, end } = self.data().tokens;
        let range =
            start.saturating_sub(lowest.unsigned_abs())..end + (depth - lowest).unsigned_abs();
        self.tree.tokens.get(range).unwrap_or(self.tokens())
    }

    pub fn first_token(self) -> Option<&'a Token> {
        self.tokens().iter().find(|token| token.is_visible())
    }

    pub fn previous_token(self) -> Option<&'a Token> {
        self.tree.tokens[..self.data().tokens.start].last()
    }

    /// Whether the two tokens before it make one operator.
    pub(in crate::bundle) fn follows_operator(self) -> bool {
        matches!(&self.tree.tokens[..self.data().tokens.start], [.., first, _] if first.joint)
    }

    pub fn next_token(self) -> Option<&'a Token> {
        self.tree.tokens.get(self.data().tokens.end)
    }

    /// The text that this node takes up where the tokens of `expansion` were written. A macro's
    /// variable at its edge is taken in by going up to the token beside it.
    pub(in crate::bundle) fn written_in(self, expansion: u32) -> Option<Span> {
        let (tokens, range) = (&self.tree.tokens, self.data().tokens.clone());
        let is_visible = |token: &&Token| token.is_visible();
        let own = |token: Option<&Token>| Some(token.filter(|it| it.expansion == expansion)?.span);
        let start = own(self.first_token())
            .or_else(|| Some(own(tokens[..range.start].iter().rfind(is_visible))?.after()))?;
        let end = own(self.tokens().iter().rfind(is_visible))
            .or_else(|| Some(own(tokens[range.end..].iter().find(is_visible))?.before()))?;
        (start.source == end.source && start.start <= end.end).then(|| start.to(end))
    }

    pub fn is(self, other: Self) -> bool {
        self.index == other.index
    }

    /// This node and all below it, parents first.
    pub fn descendants(self) -> impl Iterator<Item = Node<'a>> {
        (self.index..self.data().end).map(move |index| Node { tree: self.tree, index })
    }

    /// The tokens that are in none of its children.
    pub fn own_tokens(self) -> impl Iterator<Item = &'a Token> {
        let Range { start, end } = self.data().tokens;
        let children = self.children().map(|child| child.data().tokens.clone());
        let gaps = children
            .chain(std::iter::once(end..end))
            .scan(start, |from, child| Some(std::mem::replace(from, child.end)..child.start));
        gaps.flat_map(|gap| self.tree.tokens.get(gap).unwrap_or_default())
            .filter(|it| it.is_visible())
    }

    pub fn children(self) -> impl Iterator<Item = Node<'a>> {
        let (tree, end) = (self.tree, self.data().end);
        let within = move |index: usize| (index < end).then_some(Node { tree, index });
        std::iter::successors(within(self.index + 1), move |child| within(child.data().end))
    }

    pub fn child(self, kind: SyntaxKind) -> Option<Node<'a>> {
        self.children().find(|child| child.kind() == kind)
    }

    /// The name that this node declares.
    pub fn name(self) -> Option<&'a Token> {
        self.child(NAME)?.first_token()
    }

    /// The tokens between the brackets that this node consists of.
    pub fn contents(self) -> &'a [Token] {
        let tokens = self.tokens();
        tokens.get(1..tokens.len().saturating_sub(1)).unwrap_or_default()
    }

    fn data(self) -> &'a NodeData {
        &self.tree.nodes[self.index]
    }
}

/// How many of `tokens` make the piece of syntax that they start with, if they start with one.
pub(in crate::bundle) fn prefix_length(
    tokens: &[Token],
    entry: &PrefixEntryPoint,
) -> Option<usize> {
    // Parsing all that is left for each element would make a long list quadratic.
    const LOOKAHEAD: usize = 4;
    let mut trees = 8;
    loop {
        let window = (0..trees).fold(0, |at, _| tree_end(tokens, at));
        let (input, positions) = parser_input(&tokens[..window]);
        let (mut consumed, mut failed) = (0, false);
        for step in entry.parse(&input, EDITION).iter() {
            match step {
                Step::Token { n_input_tokens, .. } => consumed += usize::from(n_input_tokens),
                Step::FloatSplit { .. } => consumed += 1,
                Step::Error { .. } => failed = true,
                Step::Enter { .. } | Step::Exit => {}
            }
        }
        if window == tokens.len() || (!failed && consumed + LOOKAHEAD <= positions.len()) {
            let mut length = consumed.checked_sub(1).map_or(0, |last| positions[last] + 1);
            while tokens.get(length).is_some_and(|token| token.kind == FRAGMENT_CLOSE) {
                length += 1;
            }
            return (!failed).then_some(length);
        }
        trees *= 4;
    }
}

/// The parser's input, and the index in `tokens` of each of its tokens.
fn parser_input(tokens: &[Token]) -> (Input, Vec<usize>) {
    let mut input = Input::with_capacity(tokens.len());
    let mut positions = Vec::with_capacity(tokens.len());
    let mut closers = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let kind = match token.kind {
            FRAGMENT_OPEN => {
                let brackets = fragment_brackets(tokens, index);
                closers.push(brackets.map(|(_, close)| close));
                brackets.map(|(open, _)| open)
            }
            FRAGMENT_CLOSE => closers.pop().flatten(),
            kind => Some(kind),
        };
        let Some(kind) = kind else { continue };
        positions.push(index);
        if kind == IDENT {
            input.push_ident(contextual_kind(token, tokens.get(index + 1)));
        } else {
            input.push(kind);
            // The parser takes a joint float as one that has digits after its point.
            if token.joint || (kind == FLOAT_NUMBER && !token.text.ends_with('.')) {
                input.was_joint();
            }
        }
    }
    (input, positions)
}

/// The keyword that a plain name may be. The parser has more of its own, and is too eager for `safe`.
fn contextual_kind(name: &Token, next: Option<&Token>) -> SyntaxKind {
    match (name.text.as_str(), next.map_or(EOF, |next| next.kind)) {
        ("macro_rules", BANG) => MACRO_RULES_KW,
        ("union", IDENT) => UNION_KW,
        ("raw", CONST_KW | MUT_KW) => RAW_KW,
        ("safe", FN_KW | STATIC_KW) => SAFE_KW,
        _ => IDENT,
    }
}

/// The brackets that keep the fragment at `open` in one piece, where it needs any.
pub(super) fn fragment_brackets(tokens: &[Token], open: usize) -> Option<(SyntaxKind, SyntaxKind)> {
    let end = tree_end(tokens, open);
    let contents = tokens.get(open + 1..end - 1)?;
    let is_path = contents.iter().all(|it| it.is_segment() || it.kind == COLON);
    // A pattern and a const argument take a negative number, but not one in parentheses.
    let is_negative =
        matches!(contents, [sign, number] if sign.kind == MINUS && number.kind.is_literal());
    let is_receiver = tokens.get(end).is_some_and(|next| next.kind == DOT && !next.joint);
    let is_whole =
        tree_end(contents, 0) == contents.len() || is_path || is_negative && !is_receiver;
    match tokens[open].text.as_str() {
        "expr" | "literal" if !is_whole => Some((L_PAREN, R_PAREN)),
        "ty" if tokens.get(end).is_some_and(|next| next.kind == COLON && next.joint) => {
            Some((L_ANGLE, R_ANGLE))
        }
        _ => None,
    }
}
