//! How large and how deep a source file may be, so that no input overflows the stack.

use ra_ap_parser::SyntaxKind::*;

use super::Token;

pub(super) const FILE_BYTES: u64 = 16 << 20;

/// How deep brackets may nest.
const BRACKET_DEPTH: usize = 256;

/// How many operators and keywords may be open at once, as in `a + b + ...` or `else if` chains.
const OPERATOR_DEPTH: usize = 20_000;

/// The stack that parsing and walking need at those limits. Only the touched part costs memory.
pub(in crate::bundle) const STACK_BYTES: usize = 256 << 20;

/// What may have deepened the tree since the last separator inside one pair of brackets.
#[derive(Default)]
struct OpenOperators {
    operators: usize,
    /// Generic lists and closures go on nesting past a comma.
    angles: usize,
    pipes: usize,
}

/// Finds the token, if any, at which `tokens` nest past the limits.
pub(in crate::bundle) fn check_nesting(tokens: &[Token]) -> Result<(), (&Token, String)> {
    let mut outer: Vec<(OpenOperators, usize)> = Vec::new();
    let (mut run, mut enclosing) = (OpenOperators::default(), 0);
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).map_or(EOF, |next| next.kind);
        let operand = tokens[..index].iter().rfind(|before| !before.joint);
        let follows_value =
            operand.is_some_and(|operand| operand.kind.is_literal() || operand.closes());
        match token.kind {
            L_PAREN | L_BRACK | L_CURLY => {
                run.operators += 1;
                let inside = enclosing + run.operators;
                outer.push((std::mem::take(&mut run), std::mem::replace(&mut enclosing, inside)));
                if outer.len() > BRACKET_DEPTH {
                    let cause = format!("brackets nest deeper than the limit of {BRACKET_DEPTH}");
                    return Err((token, cause));
                }
            }
            R_PAREN | R_BRACK | R_CURLY => {
                (run, enclosing) = outer.pop().unwrap_or_default();
                let goes_on =
                    matches!(next, ELSE_KW | AS_KW | IN_KW) || (next.is_punct() && next != POUND);
                if token.kind == R_CURLY && !goes_on {
                    run = OpenOperators::default();
                }
            }
            SEMICOLON => run = OpenOperators::default(),
            EQ if token.joint && next == R_ANGLE => run = OpenOperators::default(),
            COMMA if run.angles + run.pipes == 0 => run.operators = 0,
            // Attributes, doc comments among them, stand side by side.
            POUND => run.operators = run.operators.saturating_sub(1 + usize::from(next == BANG)),
            R_ANGLE if index > 0 && tokens[index - 1].kind != MINUS => {
                run.angles = run.angles.saturating_sub(1)
            }
            L_ANGLE | PIPE if !follows_value => {
                *if token.kind == PIPE { &mut run.pipes } else { &mut run.angles } += 1;
                run.operators += 1;
            }
            COMMA | IDENT => {}
            kind if kind.is_literal() || !token.is_visible() => {}
            _ => run.operators += 1,
        }
        if enclosing + run.operators > OPERATOR_DEPTH {
            let cause = format!("an expression nests deeper than the limit of {OPERATOR_DEPTH}");
            return Err((token, cause));
        }
    }
    Ok(())
}
