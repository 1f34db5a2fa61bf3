//! Writes a macro's expansion as text. Tokens that were neighbours in a file keep the layout and
//! the comments between them; the others are laid out plainly.

use ra_ap_parser::LexedStr;
use ra_ap_parser::SyntaxKind::*;

use super::tree::fragment_brackets;
use super::{FRAGMENT_CLOSE, FRAGMENT_OPEN, SourceId, Span, Token, doc_comment, glues, tree_end};

/// The text of `tokens`, and the tokens with their places in it. `file` gives a file's text.
pub(in crate::bundle) fn print<'a>(
    tokens: &[Token],
    id: SourceId,
    indent: usize,
    file: impl Fn(SourceId) -> &'a str,
) -> (String, Vec<Token>) {
    let (mut text, mut placed) = (String::new(), Vec::with_capacity(tokens.len()));
    let (mut brackets, mut closers) = (Vec::new(), Vec::new());
    let mut previous: Option<Token> = None;
    let mut spacing = Spacing::default();
    for (index, token) in tokens.iter().enumerate() {
        let shown = match token.kind {
            FRAGMENT_OPEN => {
                let pair =
                    fragment_brackets(tokens, index).filter(|_| !stands_alone(tokens, index));
                closers.push(pair.map(|(_, close)| close));
                pair.map(|(open, _)| token.recast(open, if open == L_PAREN { "(" } else { "<" }))
            }
            FRAGMENT_CLOSE => (closers.pop().flatten())
                .map(|close| token.recast(close, if close == R_PAREN { ")" } else { ">" })),
            _ => Some(token.clone()),
        };
        let mut start = text.len();
        if let Some(shown) = shown {
            if shown.closes() {
                brackets.pop();
            }
            let is_tight = spacing.is_tight(previous.as_ref(), &shown, &text);
            if let Some(left) = &previous {
                let depth = brackets.iter().filter(|&&kind| kind == L_CURLY).count();
                let in_block = brackets.last().is_none_or(|&kind| kind == L_CURLY);
                match written_gap(left, &shown, &file) {
                    Some(gap) => {
                        text += &shifted(
                            gap,
                            &file(left.span.source)[..left.span.start as usize],
                            &text,
                            indent,
                        )
                    }
                    None if breaks_line(left, &shown, in_block) => {
                        text += &format!("\n{}", " ".repeat(indent + 4 * depth))
                    }
                    None if is_tight => {}
                    None => text.push(' '),
                }
            }
            start = text.len();
            text += shown
                .text
                .strip_prefix('$')
                .filter(|_| shown.kind == CRATE_KW)
                .unwrap_or(&shown.text);
            brackets.extend(shown.opens().then_some(shown.kind));
            previous = Some(shown);
        }
        let span = Span::new(id, start..text.len());
        placed.push(Token { span, expansion: 0, matched: false, ..token.clone() });
    }
    (text, placed)
}

/// Whether the fragment at `open` needs no brackets, as it is a whole argument or statement.
fn stands_alone(tokens: &[Token], open: usize) -> bool {
    let before = tokens[..open].iter().rev().filter(|token| token.is_visible());
    let before: Vec<&Token> = before.take(2).collect();
    let after = tokens[tree_end(tokens, open)..].iter().find(|token| token.is_visible());
    let follows_separator = match before.as_slice() {
        [equals, word] if equals.kind == EQ => !word.joint,
        [last, ..] => matches!(last.kind, L_PAREN | L_BRACK | COMMA | SEMICOLON),
        [] => true,
    };
    follows_separator && after.is_none_or(|it| it.closes() || matches!(it.kind, COMMA | SEMICOLON))
}

/// What stood between two tokens in their file, if they were neighbours there.
fn written_gap<'a>(
    left: &Token,
    right: &Token,
    file: impl Fn(SourceId) -> &'a str,
) -> Option<&'a str> {
    let text = file(left.span.source);
    let is_as_written = |token: &Token| text.get(token.span.range()) == Some(token.text.as_str());
    if left.span.source != right.span.source || !is_as_written(left) || !is_as_written(right) {
        return None;
    }
    let gap = text.get(left.span.end as usize..right.span.start as usize)?;
    if !gap.trim_start().starts_with('/') {
        return gap.trim_start().is_empty().then_some(gap);
    }
    // A macro's own comments would come once for each call.
    if left.expansion != 0 {
        return None;
    }
    let lexed = LexedStr::new(ra_ap_parser::Edition::Edition2021, gap);
    let is_blank = |index: usize| match lexed.kind(index) {
        COMMENT => doc_comment(lexed.text(index)).is_none(),
        kind => kind == WHITESPACE,
    };
    (0..lexed.len()).all(is_blank).then_some(gap)
}

/// `gap`, with its lines moved as far as the line before it has moved from `source` to `output`.
fn shifted(gap: &str, source: &str, output: &str, first_indent: usize) -> String {
    let indent =
        |text: &str| text.rsplit_once('\n').map(|(_, line)| line.len() - line.trim_start().len());
    let (was, is) = (indent(source).unwrap_or(0), indent(output).unwrap_or(first_indent));
    let mut lines = gap.split('\n');
    let first = lines.next().unwrap_or_default().to_owned();
    let count = lines.clone().count();
    lines.enumerate().fold(first, |text, (index, line)| {
        let words = line.trim_start_matches(' ');
        let is_blank = words.is_empty() && index + 1 < count;
        let width = if is_blank { 0 } else { (line.len() - words.len() + is).saturating_sub(was) };
        format!("{text}\n{:width$}{words}", "")
    })
}

fn breaks_line(left: &Token, right: &Token, in_block: bool) -> bool {
    match (left.kind, right.kind) {
        (L_CURLY, R_CURLY) => false,
        (L_CURLY, _) | (_, R_CURLY) => true,
        (R_BRACK, kind) => in_block && matches!(kind, FN_KW | IMPL_KW | PUB_KW | POUND),
        (R_CURLY, ELSE_KW | AS_KW) => false,
        (R_CURLY, kind) => in_block && (!kind.is_punct() || kind == POUND),
        (kind, _) => in_block && kind == SEMICOLON,
    }
}

/// What it takes to tell a bracket or a prefix from an operator.
#[derive(Default)]
struct Spacing {
    angles: usize,
    in_parameters: bool,
    /// The last token clings to the next.
    is_prefix: bool,
}

impl Spacing {
    /// Whether `right` follows `left` without a space. `text` ends in `left`.
    fn is_tight(&mut self, left: Option<&Token>, right: &Token, text: &str) -> bool {
        let follows_operand = left.is_some_and(|it| {
            it.is_segment() || it.closes() || it.kind.is_literal() || it.kind == QUESTION
        });
        let follows_type = text.ends_with("::")
            || left.is_some_and(|it| {
                it.kind == IMPL_KW
                    || it.text.starts_with(char::is_uppercase)
                        && it.text.contains(char::is_lowercase)
            });
        let is_alone = !right.joint && left.is_none_or(|it| !it.joint);
        let (clings_left, clings_right) = match right.kind {
            L_ANGLE if is_alone && (follows_type || !follows_operand) => {
                self.angles += 1;
                (follows_type, true)
            }
            R_ANGLE if self.angles > 0 && !text.ends_with(['-', '=']) => {
                self.angles -= 1;
                (true, false)
            }
            PIPE if is_alone && (self.in_parameters || !follows_operand) => {
                self.in_parameters ^= true;
                (!self.in_parameters, self.in_parameters)
            }
            AMP | STAR | MINUS | BANG => (false, is_alone && !follows_operand),
            COLON | L_PAREN => (
                left.is_some_and(|it| matches!(it.kind, R_ANGLE | R_PAREN))
                    && !text.ends_with("=>")
                    && !text.ends_with("->"),
                false,
            ),
            _ => (false, false),
        };
        let clings = std::mem::replace(&mut self.is_prefix, clings_right) || clings_left;
        left.is_some_and(|left| {
            let would_join =
                left.kind.is_punct() && right.kind != R_ANGLE && glues(&left.text, &right.text);
            (clings && !would_join) || is_tight(left, right, text)
        })
    }
}

/// Whether two tokens go without a space between them. `text` ends in the first.
fn is_tight(left: &Token, right: &Token, text: &str) -> bool {
    if left.joint {
        return true;
    }
    if left.kind.is_punct() && glues(&left.text, &right.text) {
        return false;
    }
    let is_name = left.is_segment();
    match (left.kind, right.kind) {
        (L_PAREN | L_BRACK | DOLLAR, _) | (_, R_PAREN | R_BRACK | COMMA | SEMICOLON | QUESTION) => {
            true
        }
        (INT_NUMBER | FLOAT_NUMBER, _) => false,
        (DOT, _) => right.is_word(),
        (COLON, _) => text.ends_with("::"),
        (POUND | BANG, L_BRACK | L_PAREN | BANG) | (AMP, MUT_KW) => true,
        (R_PAREN | R_BRACK | QUESTION, DOT | L_BRACK) => true,
        (_, L_PAREN | L_BRACK | DOT | COLON) => is_name,
        (_, BANG) => is_name && !right.joint,
        _ => false,
    }
}
