//! What old editions spell in ways that later ones do not take, found from the tokens alone.

use ra_ap_parser::SyntaxKind::*;

use super::{Span, Token, tree_end};
use crate::common::config::judge::Edition;

/// From edition `since` on, `span` must read `text` to mean what its author meant.
#[derive(Debug)]
pub(in crate::bundle) struct Migration {
    pub span: Span,
    pub text: String,
    pub since: Edition,
}

/// Lists the migrations of one file, and mends the tokens that the parser would not take.
pub(in crate::bundle) fn migrate(tokens: &mut Vec<Token>, edition: Edition) -> Vec<Migration> {
    let mut migrations = Vec::new();
    if edition == Edition::E2015 {
        mark_dyn_keywords(tokens);
        for index in anonymous_parameters(tokens).into_iter().rev() {
            let at = Token { span: tokens[index].span.before(), ..tokens[index].clone() };
            migrations.push(Migration { span: at.span, text: "_: ".into(), since: Edition::E2018 });
            tokens.splice(index..index, [at.recast(UNDERSCORE, "_"), at.recast(COLON, ":")]);
        }
    }
    for (index, token) in tokens.iter().enumerate() {
        let (text, since) = match (token.kind, keyword_since(token.text.trim_start_matches('\''))) {
            (IDENT, Some(since)) => (format!("r#{}", token.text), since),
            (LIFETIME_IDENT, Some(since)) => (format!("{}_", token.text), since),
            (IDENT, None) if token.text == "pat" && names_fragment(&tokens[..index]) => {
                ("pat_param".to_owned(), Edition::E2021)
            }
            _ => continue,
        };
        if edition < since {
            migrations.push(Migration { span: token.span, text, since });
        }
    }
    migrations
}

fn keyword_since(word: &str) -> Option<Edition> {
    match word {
        "async" | "await" | "dyn" | "try" => Some(Edition::E2018),
        "gen" => Some(Edition::E2024),
        _ => None,
    }
}

/// Whether `before` ends in `$name:`.
fn names_fragment(before: &[Token]) -> bool {
    matches!(before, [.., dollar, _, colon] if dollar.kind == DOLLAR && colon.kind == COLON)
}

/// In 2015, `dyn` is a keyword only where a bound follows it.
fn mark_dyn_keywords(tokens: &mut [Token]) {
    for index in 1..tokens.len().saturating_sub(1) {
        let starts_bound = match tokens[index + 1].kind {
            LIFETIME_IDENT | FOR_KW | DOLLAR => true,
            L_PAREN => matches!(tokens[index - 1].kind, L_ANGLE),
            _ => tokens[index + 1].is_segment(),
        };
        if tokens[index].text == "dyn" && starts_bound {
            tokens[index].kind = DYN_KW;
        }
    }
}

/// Where parameters of trait methods start that have a type but no name, in order.
fn anonymous_parameters(tokens: &[Token]) -> Vec<usize> {
    let mut found = Vec::new();
    for keyword in (0..tokens.len()).filter(|&index| tokens[index].kind == TRAIT_KW) {
        let Some(body) = find_outside_brackets(tokens, keyword, |token| token.kind == L_CURLY)
        else {
            continue;
        };
        let mut at = body + 1;
        while at < tokens.len() && !tokens[at].closes() {
            if tokens[at].kind == FN_KW && tokens.get(at + 1).is_some_and(Token::is_word) {
                let list = find_outside_brackets(tokens, at, |token| token.kind == L_PAREN);
                found.extend(list.map_or_else(Vec::new, |list| nameless_in(tokens, list + 1)));
            }
            at = tree_end(tokens, at);
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// The parameters without a name in the list whose first token is at `start`.
fn nameless_in(tokens: &[Token], mut start: usize) -> Vec<usize> {
    let mut found = Vec::new();
    while let Some(end) = find_outside_brackets(tokens, start, |t| t.kind == COMMA || t.closes()) {
        let parameter = &tokens[start..end];
        let is_named = parameter.iter().take(4).enumerate().any(|(index, token)| {
            let is_colon =
                token.kind == COLON && !token.joint && (index == 0 || !parameter[index - 1].joint);
            is_colon || token.kind == DOLLAR
        });
        if parameter.last().is_some_and(|last| last.kind != SELF_KW) && !is_named {
            found.push(start);
        }
        if tokens[end].closes() {
            break;
        }
        start = end + 1;
    }
    found
}

/// The first wanted token from `start` on that is outside brackets, angle brackets too.
fn find_outside_brackets(
    tokens: &[Token],
    start: usize,
    wanted: impl Fn(&Token) -> bool,
) -> Option<usize> {
    let (mut at, mut angles) = (start, 0usize);
    while let Some(token) = tokens.get(at) {
        if angles == 0 && wanted(token) {
            return Some(at);
        }
        match token.kind {
            L_ANGLE => angles += 1,
            R_ANGLE if tokens[at - 1].kind != MINUS => angles = angles.saturating_sub(1),
            _ if token.closes() || token.kind == SEMICOLON => return None,
            _ => {}
        }
        at = if token.opens() { tree_end(tokens, at) } else { at + 1 };
    }
    None
}
