//! Finds what could overtake or lose the text that the library's `Output` and `Input` have buffered.
//!
//! The library cannot see that happen, and a short sample does not show it. So any `println!`
//! counts, unless it stands in the same function before the first use of each `Output` that is kept.
//! On Windows so does an `exit` that follows no `flush`: the buffer is flushed by a thread-local
//! destructor, which is not known to run there.

use std::ops::Range;

use anyhow::Result;
use ra_ap_parser::SyntaxKind::*;

use super::emit::Text;
use super::model::Crate;
use super::rewrite::Refusal;
use super::syntax::{Node, Token, read_file};
use crate::common::config::judge::Judge;

/// Refuses a bundle in which that can happen.
pub(super) fn check(solution: &Crate, text: &Text, judge: Option<&Judge>) -> Result<()> {
    let source = &text.string;
    let is_windows = judge.and_then(|judge| judge.target).is_some_and(|it| it.contains("windows"));
    let has_suspect = source.contains("print!")
        || source.contains("println!")
        || is_windows && source.contains("exit");
    let may_overtake = source.contains("Output::stdout") && has_suspect;
    let names_stdin = |text: &str| text.replace("Input::stdin", "").contains("stdin");
    let may_miss = source.contains("refill_from_stdin")
        && solution.sources.iter().any(|it| names_stdin(&it.text));
    if !may_overtake && !may_miss {
        return Ok(());
    }
    let find = |file: Node| {
        let output = may_overtake.then(|| first_hazard(file, is_windows)).flatten();
        output.or_else(|| may_miss.then(|| late_stdin(file)).flatten())
    };
    let Ok(Some(offset)) = read_file(source, find) else { return Ok(()) };
    let Some(span) = text.origins_in(offset..offset + 1).next() else { return Ok(()) };
    let (cause, mend) = if source[offset..].starts_with("exit") {
        (
            "on Windows, this may lose what `Output::stdout()` has buffered",
            "call `out.flush()` just before it, or `return` from `main`",
        )
    } else if source[offset..].starts_with("stdin") {
        (
            "this would miss what `input!` or `Input::stdin()` has read ahead",
            "read through `Input::stdin()` alone; its `line()` gives a whole line",
        )
    } else {
        (
            "this would come out before what `Output::stdout()` has buffered",
            "print it with `out.line(..)` or `writeln!(out, ..)`, or use no `Output` at all",
        )
    };
    Err(solution.refuse(&Refusal::new(span, cause.to_owned(), mend)))
}

fn first_hazard(file: Node, is_windows: bool) -> Option<usize> {
    let tokens = file.tokens();
    let kept = tokens.windows(7).filter(|call| {
        let texts = call[..6].iter().map(|token| &*token.text);
        // One that is used at once is dropped, and so flushed, at the end of its statement.
        texts.eq(["Output", ":", ":", "stdout", "(", ")"]) && call[6].kind != DOT
    });
    let safe_stretches: Vec<_> =
        kept.filter_map(|call| before_first_use(file, start(&call[0]))).collect();
    let is_suspect = |three: &&[Token]| match (three[0].kind, &*three[1].text, three[2].kind) {
        (_, "print" | "println", BANG) => true,
        (DOT | FN_KW, _, _) => false,
        (_, "exit", L_PAREN) => is_windows && !follows_flush(file, start(&three[1])),
        _ => false,
    };
    let mut suspects = tokens.windows(3).filter(is_suspect).map(|three| start(&three[1]));
    suspects.find(|&suspect| {
        let body = innermost(file, suspect, |kind| matches!(kind, FN | CLOSURE_EXPR | MACRO_RULES));
        !safe_stretches.iter().all(|safe| {
            safe.contains(&suspect) && body.is_some_and(|it| extent(it).start == safe.start)
        })
    })
}

/// A call of std's `stdin` that follows one of our readers in the same function.
fn late_stdin(file: Node) -> Option<usize> {
    let mut readers: Vec<usize> = Vec::new();
    for window in file.tokens().windows(7) {
        let offset = start(&window[3]);
        match Vec::from_iter(window.iter().map(|token| &*token.text))[..] {
            ["Input", ":", ":", "stdin", "(", ..] => readers.push(offset),
            [.., "input" | "read_value", "!", _, first] if first != "from" => readers.push(offset),
            [.., before, "stdin", "(", _, _] if !["fn", "."].contains(&before) => {
                let function = innermost(file, offset, |kind| kind == FN).map(extent);
                if function.is_some_and(|it| readers.iter().any(|reader| it.contains(reader))) {
                    return Some(offset);
                }
            }
            _ => {}
        }
    }
    None
}

fn follows_flush(file: Node, offset: usize) -> bool {
    let statements =
        innermost(file, offset, |kind| kind == STMT_LIST).into_iter().flat_map(Node::children);
    let previous = statements.take_while(|statement| extent(*statement).end <= offset).last();
    previous.is_some_and(|statement| statement.tokens().iter().any(|token| token.text == "flush"))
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
    fn the_stdin_of_std_is_refused_only_after_ours() {
        let is_refused = |body: &str| {
            read_file(&format!("fn main() {{ {body} }}"), late_stdin).unwrap().is_some()
        };
        assert!(is_refused("input! { n: u8 } std::io::stdin().read_line(&mut line);"));
        assert!(is_refused("let n = Input::stdin().read(); for line in stdin().lines() {}"));
        assert!(!is_refused("std::io::stdin().read_line(&mut line); input! { n: u8 }"));
        assert!(!is_refused("let n = Input::stdin().read(); let m = Input::stdin().read();"));
        assert!(!is_refused("input! { from Input::new(stdin()), n: u8 }"));
        assert!(!is_refused("input! { n: u8 } } fn unused() { std::io::stdin().lock();"));
    }

    #[test]
    fn a_print_or_an_exit_is_refused_only_where_the_buffer_may_hold_something() {
        let is_refused = |body: &str| {
            let text = format!(
                "fn main() {{ {} }}",
                body.replace("OUT", "let mut out = Output::stdout();")
            );
            read_file(&text, |file| first_hazard(file, true)).unwrap().is_some()
        };
        for body in [
            "OUT println!();",
            "OUT out.line(1); out.flush(); std::process::exit(0);",
            "println!(); OUT out.line(1);",
            "OUT if true { println!(); return; } out.line(1);",
            "Output::stdout().line(1); println!();",
            "OUT out.line(1); eprintln!();",
        ] {
            assert!(!is_refused(body), "{body}");
        }
        for body in [
            "OUT out.line(1); print!(\"\");",
            "OUT out.flush(); out.line(1); exit(0);",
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
