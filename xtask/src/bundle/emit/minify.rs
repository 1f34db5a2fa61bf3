//! Removes comments and white space, and leaves every token as it is.

use ra_ap_parser::SyntaxKind::{self, *};
use ra_ap_parser::{Edition, LexedStr};

use super::text::Text;
use crate::bundle::syntax::{doc_comment, glues};

/// Lines end at the first `;` or `}` past this many bytes, for editors and judges that cut long ones.
const LINE_BYTES: usize = 400;

/// `is_quoted` tells if the token at an offset shows in a string, where its spacing shows too.
pub(super) fn minify(text: &Text, is_quoted: impl Fn(usize) -> bool) -> Text {
    let lexed = LexedStr::new(Edition::Edition2021, &text.string);
    let mut out = Text::default();
    let mut line_start = 0;
    let mut previous: Option<usize> = None;
    for index in 0..lexed.len() {
        let (kind, range) = (lexed.kind(index), lexed.text_range(index));
        if kind == WHITESPACE || (kind == COMMENT && doc_comment(lexed.text(index)).is_none()) {
            continue;
        }
        if let Some(previous) = previous.filter(|previous| previous + 1 < index) {
            let (left, right) =
                ((lexed.kind(previous), lexed.text(previous)), (kind, lexed.text(index)));
            let shows = is_quoted(lexed.text_start(previous)) || is_quoted(range.start);
            let is_long =
                out.string.len() - line_start > LINE_BYTES && matches!(left.0, SEMICOLON | R_CURLY);
            if left.1.starts_with("//") || is_long {
                out.add("\n");
                line_start = out.string.len();
            } else if shows || would_merge(left, right) {
                out.add(" ");
            }
        }
        out.append(text, range);
        previous = Some(index);
    }
    out
}

/// Whether two tokens would be read otherwise, in some edition, with nothing between them.
fn would_merge(
    (left_kind, left): (SyntaxKind, &str),
    (right_kind, right): (SyntaxKind, &str),
) -> bool {
    let is_wordy = |c: char| c == '_' || !c.is_ascii() || c.is_ascii_alphanumeric();
    let (last, first) =
        (left.chars().next_back().unwrap_or(' '), right.chars().next().unwrap_or(' '));
    let is_number = matches!(left_kind, INT_NUMBER | FLOAT_NUMBER);
    // A word after a literal is its suffix; a word before a quote or a `#` is a prefix.
    let takes_suffix = is_wordy(last) || left_kind.is_literal();
    (takes_suffix && (is_wordy(first) || matches!(first, '"' | '\'' | '#')))
        || (is_number && first == '.')
        || (is_number && matches!(last, 'e' | 'E') && matches!(first, '+' | '-'))
        || (last == '/' && matches!(first, '/' | '*'))
        || (last == '#' && matches!(first, '"' | '#'))
        || (left_kind.is_punct()
            && right_kind.is_punct()
            && (glues(left, right) || (left == "." && right == "=")))
}

/// Removes the white space at the start of each line, and the lines that hold only a `//` comment.
pub(super) fn unindent(text: &Text) -> Text {
    let lexed = LexedStr::new(Edition::Edition2021, &text.string);
    let is_remark = |index: usize| {
        index + 1 < lexed.len()
            && lexed.text(index).starts_with("//")
            && doc_comment(lexed.text(index)).is_none()
    };
    let (mut out, mut from) = (Text::default(), 0);
    for index in (0..lexed.len()).filter(|&index| lexed.kind(index) == WHITESPACE) {
        let Some(newline) = lexed.text(index).rfind('\n') else { continue };
        let (kept, last) = if is_remark(index + 1) { (0, index + 1) } else { (newline + 1, index) };
        out.append(text, from..lexed.text_start(index) + kept);
        from = lexed.text_range(last).end;
    }
    out.append(text, from..text.string.len());
    out
}
