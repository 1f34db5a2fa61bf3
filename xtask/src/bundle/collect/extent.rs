//! How much text goes with a piece of syntax that is cut, so that what stays reads well.

use ra_ap_parser::SyntaxKind::*;

use super::Collector;
use crate::bundle::syntax::{Node, Span, span_of};

impl Collector<'_> {
    /// The node with its separator and its line; in a library, with the comments above it too.
    pub(super) fn extent(&self, node: Node) -> Option<Span> {
        let mut span = span_of(node.tokens())?;
        let mut next = node.next_token();
        let is_closed =
            node.tokens().last().is_some_and(|last| matches!(last.kind, SEMICOLON | COMMA));
        if let Some(separator) =
            next.filter(|next| matches!(next.kind, SEMICOLON | COMMA) && !is_closed)
        {
            span.end = separator.span.end;
            next = None;
        }
        let text = &self.krate[span.source].text;
        let (start, end) = (span.start as usize, span.end as usize);

        let after_blanks = text.len() - text[end..].trim_start_matches([' ', '\t']).len();
        let rest = &text[after_blanks..];
        let is_doc = rest.starts_with("///")
            || next.is_some_and(|next| next.span.start as usize == after_blanks);
        let ends_line =
            rest.is_empty() || rest.starts_with('\n') || (rest.starts_with("//") && !is_doc);
        if !ends_line {
            return Some(Span::new(span.source, start..after_blanks));
        }
        let line_end = rest.find('\n').map_or(text.len(), |newline| after_blanks + newline);

        let previous_end = node.previous_token().map_or(0, |previous| previous.span.end as usize);
        let gap = text.get(previous_end..start).unwrap_or_default();
        let start = match gap.split_once('\n') {
            Some(_) if self.is_library() && previous_end == 0 => 0,
            Some((same_line, _)) if self.is_library() && !same_line.contains("/*") => {
                previous_end + same_line.len()
            }
            _ => text[..start].trim_end().len(),
        };
        Some(Span::new(span.source, start..line_end))
    }

    /// `span` with the white space after it.
    pub(super) fn with_trailing_space(&self, span: Span) -> Span {
        let text = &self.krate[span.source].text;
        let end = text.len() - text[span.end as usize..].trim_start().len();
        Span { end: end as u32, ..span }
    }
}
