//! Tokens on their way to a procedural macro and back.
//!
//! The macro sees each token at a place of its own, so a token that it passes on is known again by
//! its line and column, and keeps its origin.

use ra_ap_parser::PrefixEntryPoint as Prefix;
use ra_ap_parser::SyntaxKind::*;
use rustc_hash::FxHashMap;

use super::declarations::{CallForm, ProcMacro};
use crate::bundle::cargo::Package;
use crate::bundle::syntax::{
    FRAGMENT_CLOSE, FRAGMENT_OPEN, Token, glues, lex, prefix_length, spell, tree_end,
};
use crate::common::config::judge::Edition;

/// What stands for `$crate`, which cannot be written outside a macro.
const DOLLAR_CRATE: &str = "__dollar_crate";

/// One call of a procedural macro.
pub(in crate::bundle) struct Invocation<'a> {
    /// The macro's index in its crate.
    pub index: usize,
    /// The first token of its name in the call, where its own tokens are said to be written.
    pub head: &'a Token,
    /// An attribute's arguments, with their brackets.
    pub arguments: &'a [Token],
    pub input: &'a [Token],
    /// The mark for the tokens that it keeps apart from its caller's.
    pub expansion: u32,
    /// The caller's.
    pub features: &'a [String],
    pub package: &'a Package,
}

/// A file that makes the call.
#[derive(Default)]
pub(super) struct CallFile<'a> {
    pub text: String,
    line: usize,
    column: usize,
    /// The tokens, by their line and column.
    places: FxHashMap<(usize, usize), &'a Token>,
}

impl<'a> CallFile<'a> {
    /// The macro's crate is called `host` there.
    pub fn new(callee: &ProcMacro, call: &Invocation<'a>) -> Self {
        let mut request = Self::default();
        let name = spell(&callee.name);
        // Only a `macro_rules` macro can hand over a fragment in one piece.
        let fragments: Vec<&[Token]> =
            [call.arguments, call.input].into_iter().flat_map(fragments).collect();
        if !fragments.is_empty() {
            let variables = fragments.iter().enumerate();
            let pattern: String =
                variables.map(|(at, it)| format!("[$f{at}:{}]", it[0].text)).collect();
            request.put(&format!("macro_rules! call {{ ({pattern}) => {{"));
        }
        let (open, middle, close) = match callee.form {
            CallForm::Function => (format!("::host::{name}! {{"), "", "}"),
            CallForm::Attribute => (format!("#[::host::{name}"), "]", ""),
            CallForm::Derive => (format!("#[derive(::host::{name})"), "]", ""),
        };
        let mut count = 0;
        request.put(&open);
        request.tokens(call.arguments, Some(&mut count));
        request.put(middle);
        request.tokens(call.input, Some(&mut count));
        request.put(close);
        if !fragments.is_empty() {
            request.put("} } call! {");
            for fragment in fragments {
                request.put("[");
                request.tokens(&fragment[1..fragment.len() - 1], None);
                request.put("]");
            }
            request.put("}");
        }
        request
    }

    /// Writes `tokens`: with `count`, each fragment as the next variable, else in parentheses.
    fn tokens(&mut self, tokens: &'a [Token], mut count: Option<&mut usize>) {
        let (mut at, mut closers) = (0, Vec::new());
        while let Some(token) = tokens.get(at) {
            match (token.kind, &mut count) {
                (FRAGMENT_OPEN, Some(count)) if is_opaque(token) => {
                    self.put(&format!("$f{count}"));
                    **count += 1;
                    at = tree_end(tokens, at) - 1;
                }
                (FRAGMENT_OPEN, _) => {
                    let is_compound =
                        token.text == "expr" && tree_end(tokens, at + 1) + 1 < tree_end(tokens, at);
                    self.put(if is_compound { "(" } else { "" });
                    closers.push(if is_compound { ")" } else { "" });
                }
                (FRAGMENT_CLOSE, _) => self.put(closers.pop().unwrap_or_default()),
                _ => {
                    // A macro can tell whether two tokens touch.
                    let touches = |left: &Token| {
                        left.joint
                            || (left.is_visible() && left.span.after() == token.span.before())
                    };
                    if !tokens[..at].last().is_some_and(touches) {
                        self.write("\n");
                    }
                    self.places.insert((self.line + 1, self.column + 1), token);
                    self.write(if token.text == "$crate" { DOLLAR_CRATE } else { &token.text });
                }
            }
            at += 1;
        }
    }

    fn put(&mut self, text: &str) {
        self.write("\n");
        self.write(text);
    }

    fn write(&mut self, text: &str) {
        self.text += text;
        for letter in text.chars() {
            (self.line, self.column) =
                if letter == '\n' { (self.line + 1, 0) } else { (self.line, self.column + 1) };
        }
    }

    /// The tokens that the recorder wrote down as `record`. `edition` is the macro's own.
    pub fn read(&self, record: &str, call: &Invocation, edition: Edition) -> Option<Vec<Token>> {
        let mut tokens: Vec<Token> = Vec::new();
        for entry in record.split_terminator('\0') {
            let [line, column, flags, text] = entry.splitn(4, ' ').collect::<Vec<_>>()[..] else {
                return None;
            };
            let is_own = flags.contains('m');
            let written = self.places.get(&(line.parse().ok()?, column.parse().ok()?));
            let is_same =
                |it: &&&Token| it.text == text || (text == DOLLAR_CRATE && it.text == "$crate");
            let made = match written.filter(is_same).filter(|_| !is_own) {
                Some(&written) => vec![written.clone()],
                None => {
                    let expansion = if is_own { call.expansion } else { 0 };
                    // A new token is of the macro's edition, unless it has the span of a given one.
                    let given = written.filter(|_| !is_own).map(|written| written.edition);
                    let edition = given.unwrap_or(edition.max(Edition::E2018));
                    let span = call.head.span.before();
                    make(
                        text,
                        &Token {
                            expansion,
                            edition,
                            span,
                            local_inner: false,
                            ..call.head.clone()
                        },
                    )?
                }
            };
            tokens.extend(
                made.into_iter().map(|token| Token { joint: flags.contains('j'), ..token }),
            );
        }
        join_operators(&mut tokens);
        name_fragments(&mut tokens);
        Some(tokens)
    }
}

/// Any two marks that touch are joint to a macro; here, only those that make one operator.
fn join_operators(tokens: &mut [Token]) {
    let mut operator = String::new();
    for at in 0..tokens.len() {
        operator += &tokens[at].text;
        tokens[at].joint &= tokens.get(at + 1).is_some_and(|next| glues(&operator, &next.text));
        if !tokens[at].joint {
            operator.clear();
        }
    }
}

/// A group without brackets has no kind, but an expression in one must stay in one piece.
fn name_fragments(tokens: &mut [Token]) {
    for at in
        (0..tokens.len()).rev().filter(|&at| tokens[at].kind == FRAGMENT_OPEN).collect::<Vec<_>>()
    {
        let inside = &tokens[at + 1..tree_end(tokens, at) - 1];
        let is_whole = |entry| prefix_length(inside, &entry) == Some(inside.len());
        let kinds = [("ty", Prefix::Ty), ("expr", Prefix::Expr), ("pat", Prefix::PatTop)];
        // `a + b` and `*a` can be read as types too.
        let has_operator =
            inside.iter().any(|token| matches!(token.kind, PLUS | STAR | AMP | BANG));
        let is_expression = has_operator && is_whole(Prefix::Expr) && inside[0].kind != AMP;
        let found = kinds.into_iter().find_map(|(kind, entry)| is_whole(entry).then_some(kind));
        let follows_colon = at > 0 && matches!(tokens[at - 1].kind, COLON | L_ANGLE | R_ANGLE);
        let is_operand =
            tokens.get(at + inside.len() + 2).is_some_and(|next| matches!(next.kind, DOT | AS_KW));
        let is_expression =
            is_expression || (is_operand && !follows_colon && is_whole(Prefix::Expr));
        tokens[at].text = if is_expression { "expr" } else { found.unwrap_or("item") }.into();
    }
}

/// A visibility may be empty, and is passed on as plain tokens.
fn is_opaque(open: &Token) -> bool {
    open.text != "vis"
}

/// The outermost fragments among `tokens`, with their marks.
fn fragments(tokens: &[Token]) -> Vec<&[Token]> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        let is_fragment = token.kind == FRAGMENT_OPEN && is_opaque(token);
        let end = if is_fragment { tree_end(tokens, at) } else { at + 1 };
        found.extend(is_fragment.then(|| &tokens[at..end]));
        at = end;
    }
    found
}

/// The tokens that the recorder spelt as `text`, each like `model`.
fn make(text: &str, model: &Token) -> Option<Vec<Token>> {
    let kind = match text {
        "(" => L_PAREN,
        ")" => R_PAREN,
        "[" => L_BRACK,
        "]" => R_BRACK,
        "{" => L_CURLY,
        "}" => R_CURLY,
        "<|" => return Some(vec![model.recast(FRAGMENT_OPEN, "tt")]),
        "|>" => return Some(vec![model.recast(FRAGMENT_CLOSE, "")]),
        _ => {
            let lexed = lex(text, model.span.source, model.edition.max(Edition::E2018)).ok()?;
            return Some(lexed.iter().map(|token| model.recast(token.kind, &token.text)).collect());
        }
    };
    Some(vec![model.recast(kind, text)])
}
