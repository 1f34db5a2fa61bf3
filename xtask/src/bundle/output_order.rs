//! Finds a `println!` that could overtake what the library's `Output` has buffered.
//!
//! The library cannot see that happen, and a short sample does not show it. So any print counts,
//! unless it stands in the same function before the first use of each `Output` that is kept.

use std::ops::Range;

use anyhow::Result;
use ra_ap_parser::SyntaxKind::*;

use super::emit::Text;
use super::model::Crate;
use super::rewrite::Refusal;
use super::syntax::{Node, Token, read_file};

/// Refuses a bundle in which that can happen.
pub(super) fn check(solution: &Crate, text: &Text) -> Result<()> {
    let source = &text.string;
    let may_mix = source.contains("Output::stdout")
        && ["print!", "println!"].iter().any(|it| source.contains(it));
    let Some(offset) =
        may_mix.then(|| read_file(source, overtaking_print).ok().flatten()).flatten()
    else {
        return Ok(());
    };
    let Some(span) = text.origins_in(offset..offset + 1).next() else { return Ok(()) };
    Err(solution.refuse(&Refusal::new(
        span,
        "this would come out before what `Output::stdout()` has buffered".to_owned(),
        "print it with `out.line(..)` or `writeln!(out, ..)`, or use no `Output` at all",
    )))
}

fn overtaking_print(file: Node) -> Option<usize> {
    let tokens = file.tokens();
    let is_print =
        |pair: &&[Token]| matches!(&*pair[0].text, "print" | "println") && pair[1].kind == BANG;
    let kept = tokens.windows(7).filter(|call| {
        let texts = call[..6].iter().map(|token| &*token.text);
        // One that is used at once is dropped, and so flushed, at the end of its statement.
        texts.eq(["Output", ":", ":", "stdout", "(", ")"]) && call[6].kind != DOT
    });
    let safe_stretches: Vec<_> =
        kept.filter_map(|call| before_first_use(file, start(&call[0]))).collect();
    let mut prints = tokens.windows(2).filter(is_print).map(|pair| start(&pair[0]));
    prints.find(|&print| {
        let body = innermost(file, print, |kind| matches!(kind, FN | CLOSURE_EXPR | MACRO_RULES));
        !safe_stretches.iter().all(|safe| {
            safe.contains(&print) && body.is_some_and(|it| extent(it).start == safe.start)
        })
    })
}

/// From the start of the function that makes an `Output` at `made`, up to the statement that first
/// uses it. Nothing, if its variable is never used.
fn before_first_use(file: Node, made: usize) -> Option<Range<usize>> {
    let function = innermost(file, made, |kind| matches!(kind, FN | CLOSURE_EXPR));
    let start = function.map_or(made, |function| extent(function).start);
    let statements =
        innermost(file, made, |kind| kind == STMT_LIST).into_iter().flat_map(Node::children);
    let mut rest = statements.skip_while(|statement| !extent(*statement).contains(&made));
    let own = rest.next();
    let variable =
        own.filter(|it| it.kind() == LET_STMT).and_then(|it| it.child(IDENT_PAT)?.name());
    let Some(variable) = variable else {
        return Some(start..own.map_or(made, |statement| extent(statement).start));
    };
    let first_use =
        rest.find(|statement| statement.tokens().iter().any(|it| it.text == variable.text))?;
    Some(start..extent(first_use).start)
}

fn innermost(
    file: Node,
    offset: usize,
    is_wanted: fn(ra_ap_parser::SyntaxKind) -> bool,
) -> Option<Node> {
    let around = std::iter::successors(Some(file), |node| {
        node.children().find(|child| extent(*child).contains(&offset))
    });
    around.filter(|node| is_wanted(node.kind())).last()
}

fn start(token: &Token) -> usize {
    token.span.start as usize
}

fn extent(node: Node) -> Range<usize> {
    let tokens = node.tokens();
    tokens.first().map_or(0, start)..tokens.last().map_or(0, |last| last.span.end as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_print_is_refused_only_where_the_buffer_may_hold_something() {
        let is_refused = |body: &str| {
            let text = format!(
                "fn main() {{ {} }}",
                body.replace("OUT", "let mut out = Output::stdout();")
            );
            read_file(&text, overtaking_print).unwrap().is_some()
        };
        for body in [
            "OUT println!();",
            "println!(); OUT out.line(1);",
            "OUT if true { println!(); return; } out.line(1);",
            "Output::stdout().line(1); println!();",
            "OUT out.line(1); eprintln!();",
        ] {
            assert!(!is_refused(body), "{body}");
        }
        for body in [
            "OUT out.line(1); print!(\"\");",
            "OUT loop { println!(); out.line(1); }",
            "fn show() { println!(); } OUT out.line(1); show();",
            "let show = || println!(); OUT out.line(1); show();",
            "solve(&mut Output::stdout(), || println!());",
            "let (mut out, n) = (Output::stdout(), 1); out.line(n); println!();",
        ] {
            assert!(is_refused(body), "{body}");
        }
    }
}
