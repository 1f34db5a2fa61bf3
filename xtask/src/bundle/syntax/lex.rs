//! Text to tokens.

use ra_ap_parser::LexedStr;
use ra_ap_parser::SyntaxKind::{self, *};

use super::{SourceId, Span, Token, glues};
use crate::common::config::judge::Edition;

/// Text that is not Rust, with the offset at which that shows.
#[derive(Debug)]
pub(in crate::bundle) struct LexError {
    pub offset: usize,
    pub cause: String,
}

/// The tokens of `text`, whose brackets are balanced.
pub(in crate::bundle) fn lex(
    text: &str,
    source: SourceId,
    edition: Edition,
) -> Result<Vec<Token>, LexError> {
    let tokens = lex_piece(text, source, edition)?;
    check_brackets(&tokens)?;
    Ok(tokens)
}

/// The tokens of `text`, whatever its brackets.
pub(in crate::bundle) fn lex_piece(
    text: &str,
    source: SourceId,
    edition: Edition,
) -> Result<Vec<Token>, LexError> {
    let lexed = LexedStr::new(parser_edition(edition), text);
    let mut tokens: Vec<Token> = Vec::with_capacity(lexed.len() / 2);
    for index in 0..lexed.len() {
        let (kind, range) = (lexed.kind(index), lexed.text_range(index));
        let token = |kind: SyntaxKind, text: &str, range: std::ops::Range<usize>| Token {
            kind,
            text: text.into(),
            span: Span::new(source, range),
            home: source.krate,
            edition,
            joint: false,
            expansion: 0,
            matched: false,
            local_inner: false,
        };
        let word = &text[range.clone()];
        // Before 2021 a word may touch a quote or a `#`; the lexer objects all the same.
        let is_prefix = |cause: &str| cause.contains("prefix") && edition < Edition::E2021;
        match (kind, lexed.error(index)) {
            (_, Some(cause)) if !is_prefix(cause) => {
                return Err(LexError { offset: range.start, cause: cause.to_owned() });
            }
            (COMMENT, _) => tokens.extend(doc_attribute(&token(COMMENT, "", range), word)),
            (WHITESPACE | SHEBANG, _) => {}
            (ERROR, _) => {
                let cause = format!("unknown start of token: {word}");
                return Err(LexError { offset: range.start, cause });
            }
            _ => tokens.push(token(kind, word, range)),
        }
    }
    glue_operators(&mut tokens, text);
    Ok(tokens)
}

fn parser_edition(edition: Edition) -> ra_ap_parser::Edition {
    match edition {
        Edition::E2015 => ra_ap_parser::Edition::Edition2015,
        Edition::E2018 => ra_ap_parser::Edition::Edition2018,
        Edition::E2021 => ra_ap_parser::Edition::Edition2021,
        Edition::E2024 => ra_ap_parser::Edition::Edition2024,
    }
}

/// For a doc comment, whether it is an inner one, and what it says.
pub(in crate::bundle) fn doc_comment(comment: &str) -> Option<(bool, &str)> {
    if ["////", "/***", "/**/"].iter().any(|plain| comment.starts_with(plain)) {
        return None;
    }
    match comment.split_at_checked(3)? {
        (start @ ("///" | "//!"), body) => Some((start == "//!", body)),
        (start @ ("/**" | "/*!"), body) => Some((start == "/*!", body.strip_suffix("*/")?)),
        _ => None,
    }
}

/// The attribute that a doc comment stands for; nothing for a plain comment.
fn doc_attribute(comment: &Token, text: &str) -> Vec<Token> {
    let Some((inner, body)) = doc_comment(text) else { return Vec::new() };
    let literal = format!("{body:?}");
    let rest = [(L_BRACK, "["), (IDENT, "doc"), (EQ, "="), (STRING, &literal), (R_BRACK, "]")];
    let parts = [(POUND, "#")].into_iter().chain(inner.then_some((BANG, "!"))).chain(rest);
    parts.map(|(kind, text)| comment.recast(kind, text)).collect()
}

fn glue_operators(tokens: &mut [Token], text: &str) {
    let mut operator_start = 0;
    for index in 1..tokens.len() {
        let (left, right) = (&tokens[index - 1], &tokens[index]);
        if index < 2 || !tokens[index - 2].joint {
            operator_start = left.span.start as usize;
        }
        if left.span.end == right.span.start && right.kind.is_punct() {
            let joint = glues(&text[operator_start..left.span.end as usize], &right.text);
            tokens[index - 1].joint = joint;
        }
    }
}

fn check_brackets(tokens: &[Token]) -> Result<(), LexError> {
    let error = |token: &Token, cause: &str| LexError {
        offset: token.span.start as usize,
        cause: format!("{cause} `{}`", token.text),
    };
    let mut open: Vec<&Token> = Vec::new();
    for token in tokens {
        if token.opens() {
            open.push(token);
        } else if token.closes() {
            let pair = (open.pop().map(|opener| opener.kind), token.kind);
            if !matches!(
                pair,
                (Some(L_PAREN), R_PAREN) | (Some(L_BRACK), R_BRACK) | (Some(L_CURLY), R_CURLY)
            ) {
                return Err(error(token, "unexpected closing delimiter"));
            }
        }
    }
    open.pop().map_or(Ok(()), |opener| Err(error(opener, "unclosed delimiter")))
}
