//! Tokens that remember where they were written, through any number of macro expansions.

use ra_ap_parser::SyntaxKind::{self, *};
use smol_str::SmolStr;

use super::{CrateId, Span};
use crate::common::config::judge::Edition;

/// An identifier, without `r#`.
pub(in crate::bundle) type Name = SmolStr;

/// Two kinds that no real token has mark what a macro captured as one fragment. The text of the
/// opening mark is the fragment's kind, such as `expr`.
pub(in crate::bundle) use SyntaxKind::{MACRO_EXPR as FRAGMENT_OPEN, TOMBSTONE as FRAGMENT_CLOSE};

/// A word, a literal or one punctuation character. A doc comment is the tokens of `#[doc = ".."]`.
#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: SyntaxKind,
    pub text: SmolStr,
    pub(in crate::bundle) span: Span,
    /// The crate that it was first written in, which is what `$crate` means.
    pub(in crate::bundle) home: CrateId,
    pub edition: Edition,
    /// It makes one operator with the next token, as `:` does in `::`.
    pub joint: bool,
    /// The expansion that copied it out of a macro's body, or 0.
    pub expansion: u32,
    /// It has been an argument of a macro, whose rules may have looked at it.
    pub matched: bool,
    /// It comes from the body of a `local_inner_macros` macro.
    pub local_inner: bool,
}

impl Token {
    pub fn name(&self) -> Name {
        self.text.strip_prefix("r#").map_or_else(|| self.text.clone(), Name::new)
    }

    /// Where it is in its file.
    pub fn bytes(&self) -> std::ops::Range<usize> {
        self.span.range()
    }

    /// Whether blanks or comments stand between it and `next`, in one file.
    pub fn is_apart_from(&self, next: &Self) -> bool {
        self.span.end < next.span.start
    }

    /// An identifier or a keyword.
    pub fn is_word(&self) -> bool {
        self.kind == IDENT || self.kind.is_keyword(ra_ap_parser::Edition::Edition2024)
    }

    /// A word that can be a segment of a path.
    pub fn is_segment(&self) -> bool {
        matches!(self.kind, IDENT | CRATE_KW | SELF_KW | SUPER_KW | SELF_TYPE_KW)
    }

    pub fn is_visible(&self) -> bool {
        !matches!(self.kind, FRAGMENT_OPEN | FRAGMENT_CLOSE)
    }

    pub fn opens(&self) -> bool {
        matches!(self.kind, L_PAREN | L_BRACK | L_CURLY | FRAGMENT_OPEN)
    }

    pub fn closes(&self) -> bool {
        matches!(self.kind, R_PAREN | R_BRACK | R_CURLY | FRAGMENT_CLOSE)
    }

    /// A token of another kind in this one's place.
    pub fn recast(&self, kind: SyntaxKind, text: &str) -> Self {
        Self { kind, text: text.into(), joint: false, ..self.clone() }
    }

    /// The value of a string literal.
    pub fn string(&self) -> Option<String> {
        if self.kind != STRING {
            return None;
        }
        let body = self.text.get(self.text.find('"')? + 1..self.text.rfind('"')?)?;
        if self.text.starts_with('r') {
            return Some(body.to_owned());
        }
        let mut value = String::new();
        rustc_literal_escaper::unescape_str(body, |_, unescaped| value.extend(unescaped));
        Some(value)
    }
}

/// `name` as an identifier that every edition takes.
pub(in crate::bundle) fn spell(name: &str) -> String {
    if is_keyword(name) { format!("r#{name}") } else { name.to_owned() }
}

/// Whether `name` is a keyword in some edition.
pub(crate) fn is_keyword(name: &str) -> bool {
    SyntaxKind::from_keyword(name, ra_ap_parser::Edition::Edition2024).is_some()
}

/// Whether rustc reads `operator` and `next`, side by side, as one operator.
pub(in crate::bundle) fn glues(operator: &str, next: &str) -> bool {
    matches!(
        (operator, next),
        (
            "=" | "!"
                | "<"
                | ">"
                | "+"
                | "-"
                | "*"
                | "/"
                | "%"
                | "^"
                | "&"
                | "|"
                | "<<"
                | ">>"
                | "..",
            "="
        ) | ("=" | "-" | ">", ">")
            | ("<", "<" | "-")
            | ("&", "&")
            | ("|", "|")
            | ("." | "..", ".")
            | (":", ":")
    )
}

/// The index after the token tree at `start`: a token, an operator, or brackets and their contents.
pub(in crate::bundle) fn tree_end(tokens: &[Token], start: usize) -> usize {
    let mut depth = 0usize;
    for (index, token) in tokens.iter().enumerate().skip(start) {
        if token.opens() {
            depth += 1;
        } else if token.closes() {
            depth = depth.saturating_sub(1);
        }
        if depth == 0 && !token.joint {
            return index + 1;
        }
    }
    tokens.len()
}

/// The parts of `tokens` between the commas outside brackets; a last comma opens no part.
pub(in crate::bundle) fn split_commas(tokens: &[Token]) -> Vec<&[Token]> {
    let (mut parts, mut start, mut at) = (Vec::new(), 0, 0);
    while at < tokens.len() {
        if tokens[at].kind == COMMA {
            parts.push(&tokens[start..at]);
            start = at + 1;
        }
        at = tree_end(tokens, at);
    }
    parts.extend((start < tokens.len()).then(|| &tokens[start..]));
    parts
}

/// `tokens` without the marks around fragments.
pub(in crate::bundle) fn visible(tokens: &[Token]) -> Vec<Token> {
    tokens.iter().filter(|token| token.is_visible()).cloned().collect()
}

/// The stretch of source from the first token to the last, if they were written in one place.
pub(in crate::bundle) fn span_of(tokens: &[Token]) -> Option<Span> {
    let first = tokens.iter().find(|token| token.is_visible())?;
    let last = tokens.iter().rfind(|token| token.is_visible())?;
    let together = first.span.source == last.span.source
        && first.expansion == last.expansion
        && first.span.start <= last.span.start;
    together.then_some(Span { end: last.span.end, ..first.span })
}

/// The words between the braces of a format string: names that it may capture.
pub(in crate::bundle) fn format_captures(format: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = format;
    while let Some((_, after)) = rest.split_once('{') {
        if let Some(escaped) = after.strip_prefix('{') {
            rest = escaped;
            continue;
        }
        let (field, tail) = after.split_once('}').unwrap_or((after, ""));
        let parts = field.split(|c: char| c != '_' && !c.is_alphanumeric());
        // A width may follow the `0` flag directly.
        words
            .extend(parts.map(|word| word.trim_start_matches('0')).filter(|word| !word.is_empty()));
        rest = tail;
    }
    words
}
