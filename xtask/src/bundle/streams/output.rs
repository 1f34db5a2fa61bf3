//! Finds a `println!` that may run while an `Output` holds text. On Windows an `exit` counts too:
//! the buffer is flushed by a thread-local destructor, which is not known to run there.

use ra_ap_parser::SyntaxKind::*;

use super::places::{Handle, around, extent, free_functions, innermost, start, statements};
use crate::bundle::syntax::{Node, Token};

pub(super) fn first_hazard(file: Node, is_windows: bool) -> Option<usize> {
    let tokens = file.tokens();
    let calls = tokens.windows(7).filter(|call| {
        let texts = call[..6].iter().map(|token| &*token.text);
        // One that is used at once is dropped, and so flushed, at the end of its statement.
        texts.eq(["Output", ":", ":", "stdout", "(", ")"]) && call[6].kind != DOT
    });
    let outputs = Vec::from_iter(calls.map(|call| Handle::made_at(file, start(&call[0]))));
    let is_suspect = |three: &&[Token]| match (three[0].kind, &*three[1].text, three[2].kind) {
        (_, "print" | "println", BANG) => true,
        (DOT | FN_KW, _, _) => false,
        (_, "exit", L_PAREN) => is_windows && flushed_just_before(file, start(&three[1])).is_none(),
        _ => false,
    };
    let mut suspects = tokens.windows(3).filter(is_suspect).map(|three| start(&three[1]));
    suspects.find(|&suspect| {
        outputs.iter().any(|output| may_hold_text(file, output, suspect))
            && !is_never_called(file, suspect)
    })
}

/// Whether `output` may have text in its buffer when the code at `offset` runs.
fn may_hold_text(file: Node, output: &Handle, offset: usize) -> bool {
    let body = |offset: usize| {
        innermost(file, offset, |kind| matches!(kind, FN | CLOSURE_EXPR | MACRO_RULES)).map(extent)
    };
    let statement = statements(file, offset).map(extent).find(|it| it.contains(&offset));
    let statement = statement.unwrap_or(extent(file));
    if output.variable.is_some() && flushed_just_before(file, offset) == output.variable {
        return output.uses.iter().any(|used| statement.contains(used));
    }
    output.uses.iter().any(|&used| {
        let shared = Vec::from_iter(around(file, used).filter(|it| extent(*it).contains(&offset)));
        let repeats = |node: &Node| {
            matches!(node.kind(), FOR_EXPR | LOOP_EXPR | WHILE_EXPR)
                && !extent(*node).contains(&output.made)
        };
        let is_past = |condition: Node| extent(condition).end <= used.min(offset);
        let is_other_branch = shared.last().is_some_and(|fork| match fork.kind() {
            IF_EXPR => fork.children().next().is_some_and(is_past),
            kind => kind == MATCH_ARM_LIST,
        });
        body(offset) != body(output.made)
            || shared.iter().any(repeats)
            || used < statement.end && !is_other_branch
    })
}

/// The variable or field that the statement before the one at `offset` does nothing but flush.
fn flushed_just_before(file: Node<'_>, offset: usize) -> Option<&str> {
    let previous = statements(file, offset).take_while(|it| extent(*it).end <= offset).last()?;
    match previous.child(METHOD_CALL_EXPR)?.tokens() {
        [.., name, _, method, _, _] if method.text == "flush" => Some(&name.text),
        _ => None,
    }
}

/// Whether `offset` is in a free function that nothing names.
fn is_never_called(file: Node, offset: usize) -> bool {
    let function = free_functions(file).find(|it| extent(*it).contains(&offset));
    function.and_then(Node::name).is_some_and(|name| {
        name.text != "main" && file.tokens().iter().filter(|it| it.text == name.text).count() == 1
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::syntax::read_file;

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
            "OUT loop { out.line(1); out.flush(); println!(); }",
            "OUT if a { out.line(1); } else if b { println!(); } else { out.line(2); }",
            "OUT match a { 0 => out.line(1), _ => println!() }",
            "loop { OUT if a { out.line(1); } else { println!(); } }",
            "OUT out.line(1); } fn unused() { println!();",
        ] {
            assert!(!is_refused(body), "{body}");
        }
        for body in [
            "OUT out.line(1); print!(\"\");",
            "OUT out.flush(); out.line(1); exit(0);",
            "OUT loop { println!(); out.line(1); }",
            "OUT loop { if a { out.line(1); } else { println!(); } }",
            "OUT (0..9).for_each(|a| if a { out.line(1); } else { println!(); });",
            "OUT if solve(&mut out) { } else { println!(); }",
            "OUT if a { out.line(1); } println!();",
            "OUT out.line(1); if a { out.flush(); } println!();",
            "OUT out.line(1); other.flush(); println!();",
            "OUT out.flush(); println!(\"{}\", solve(&mut out));",
            "OUT out.line(1); show(); } fn show() { println!();",
            "fn show() { println!(); } OUT out.line(1); show();",
            "let show = || println!(); OUT out.line(1); show();",
            "solve(&mut Output::stdout(), || println!());",
            "let (mut out, n) = (Output::stdout(), 1); out.line(n); println!();",
        ] {
            assert!(is_refused(body), "{body}");
        }
    }
}
