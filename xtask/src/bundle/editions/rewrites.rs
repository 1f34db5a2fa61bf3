//! Forms that mean the same in every edition, for each kind of [site](crate::bundle::sites).

use rustc_hash::FxHashSet;

use crate::bundle::rewrite::{Piece, Rewrite};
use crate::bundle::sites::{Condition, Opening, Statement, TemporaryUse};
use crate::bundle::syntax::{Name, Span};

const BRANCH: &str = "'branch_";
const LOOP: &str = "'loop_";

/// The order of wrappers around the same text, from the inside out.
enum Layer {
    Matched,
    Condition,
    Temporary,
    Statement,
    Tail,
    Closure,
}

fn wrap(span: Span, layer: Layer, open: impl Into<Piece>, close: impl Into<Piece>) -> [Rewrite; 2] {
    Rewrite::wrap(span, layer as u8, open, vec![close.into()])
}

/// A match arm ends the life of its temporaries in every edition, as a block does from 2024 on.
pub(super) fn end_temporaries(expression: Span) -> Vec<Rewrite> {
    wrap(expression, Layer::Tail, "match () { () => ", " }").into()
}

/// An `if let` or a chain of 2024, whose temporaries are gone before the `else`.
pub(super) fn rescope(parts: &Condition) -> Vec<Rewrite> {
    let Condition { whole, keyword, then, .. } = *parts;
    let mut rewrites: Vec<Rewrite> =
        parts.ands.iter().map(|&and| Rewrite::replace(and, "{ if")).collect();
    let nested = parts.ands.len();
    if parts.is_loop {
        rewrites.push(Rewrite::replace(keyword, "loop { if"));
        let close = format!("; continue; }}{}; break; }}", " }".repeat(nested));
        rewrites.extend(wrap(then, Layer::Condition, "{ ", close));
    } else if parts.else_keyword.is_none() {
        let (open, close) =
            if parts.is_else_branch { ("{ ", " }") } else { ("match () { () => ", " }") };
        rewrites.extend(wrap(
            whole,
            Layer::Condition,
            open,
            format!("{}{close}", " }".repeat(nested)),
        ));
    } else {
        // `break` converts a value to the wanted type as a branch does, and shows which branch moves what.
        let (open, close) = if parts.is_else_branch { ("{ ", " }") } else { ("", "") };
        let close_all = format!("; }}{};", " }".repeat(nested));
        rewrites.extend(wrap(
            whole,
            Layer::Condition,
            format!("{open}{BRANCH}: {{ "),
            format!("; }}{close}"),
        ));
        rewrites.extend(wrap(then, Layer::Condition, format!("{{ break {BRANCH} "), close_all));
        rewrites
            .extend(parts.else_keyword.map(|it| Rewrite::replace(it, format!("break {BRANCH}"))));
        // Inside a block with a label, every jump needs one.
        if let Some((start, label)) =
            parts.enclosing_loop.as_ref().filter(|_| !parts.jumps.is_empty())
        {
            rewrites.extend(
                label.is_none().then(|| Rewrite::replace(start.before(), format!("{LOOP}: "))),
            );
            let label = label.as_deref().unwrap_or(LOOP);
            rewrites.extend(
                parts
                    .jumps
                    .iter()
                    .flat_map(|&jump| wrap(jump, Layer::Matched, "", format!(" {label}"))),
            );
        }
    }
    rewrites
}

/// An `if let` of 2021 as a `match`, whose temporaries outlive both branches.
pub(super) fn as_match(parts: &Condition) -> Option<Vec<Rewrite>> {
    let (pattern, equals) = parts.binding?;
    let (open, close) = if parts.is_else_branch { ("{ ", " } }") } else { ("", " }") };
    let arm = ["{".into(), Piece::Copy(pattern), "=> ".into()];
    let mut rewrites = vec![
        Rewrite::replace(parts.keyword.to(equals), "match"),
        Rewrite::new(parts.then.before(), arm),
        Rewrite::replace(parts.else_keyword?, "_ =>"),
    ];
    rewrites.extend(wrap(parts.whole, Layer::Condition, open, close));
    Some(rewrites)
}

/// Gives each temporary of `statement` a variable that lives as long as it does up to 2021. Those
/// in `moved` have turned out to be no temporaries.
pub(super) fn name_temporaries(
    statement: &Statement,
    moved: &FxHashSet<Span>,
) -> Option<Vec<Rewrite>> {
    let temporaries = statement.temporaries.iter().map(|it| Some((it.span?, &it.usage)));
    let mut temporaries: Vec<(Span, &TemporaryUse)> = temporaries.collect::<Option<_>>()?;
    temporaries.retain(|(span, _)| !moved.contains(span));
    // In the order in which they are made, so that they are dropped in reverse.
    temporaries.sort_by_key(|(span, _)| (span.end, std::cmp::Reverse(span.start)));
    temporaries.dedup_by_key(|(span, _)| *span);
    let (mut rewrites, mut declarations) = (Vec::new(), String::new());
    for (index, (span, usage)) in temporaries.into_iter().enumerate() {
        // Two calls of one macro may have other temporaries, but must agree on each one's name.
        let number = if statement.expansion == 0 { index + 1 } else { span.end as usize };
        let name = format!("pasteup_kept_{number}");
        declarations += &format!(" #[allow(unused_mut)] let mut {name};");
        let TemporaryUse::Matched(parts) = usage else {
            rewrites.extend(wrap(
                span,
                Layer::Temporary,
                format!("(*{{ {name} = "),
                format!("; &mut {name} }})"),
            ));
            continue;
        };
        let head: Vec<Piece> = match parts.pattern {
            Some(pattern) => {
                vec!["; if let".into(), Piece::Copy(pattern), format!("= {name}").into()]
            }
            None => vec![format!("; match {name}").into()],
        };
        rewrites.push(Rewrite::replace(parts.head, format!("{name} =")));
        rewrites.extend(Rewrite::wrap(span, Layer::Statement as u8, "", head));
        rewrites.extend(wrap(parts.whole, Layer::Matched, "{ ", " }"));
    }
    match statement.opening.filter(|_| !rewrites.is_empty())? {
        Opening::Brace(brace) => rewrites.push(Rewrite::replace(brace.after(), declarations)),
        Opening::Loop(keyword, body) => {
            rewrites.push(Rewrite::replace(keyword, format!("loop {{{declarations} if")));
            rewrites.extend(wrap(keyword.to(body), Layer::Matched, "", " else { break; } }"));
        }
        Opening::Around(span) => {
            rewrites.extend(wrap(span, Layer::Statement, format!("{{{declarations} "), " }"))
        }
        Opening::BeforeElse(span) => {
            rewrites.extend(wrap(span, Layer::Statement, format!("({{{declarations} "), " })"))
        }
    }
    Some(rewrites)
}

/// Makes a closure capture `variables` whole, as it does up to 2018. An empty `body` is the start of a block.
pub(super) fn capture_whole(body: Span, variables: &[Name]) -> Vec<Rewrite> {
    let borrows: Vec<String> = variables.iter().map(|name| format!("&{name}")).collect();
    let mention = format!(" let _ = ({});", borrows.join(", "));
    match body.start == body.end {
        true => vec![Rewrite::replace(body, mention)],
        false => wrap(body, Layer::Closure, format!("{{{mention} "), " }").into(),
    }
}

/// Calls `into_iter` on a reference to `receiver`.
pub(super) fn iterate_by_reference(receiver: Span) -> Vec<Rewrite> {
    wrap(receiver, Layer::Matched, "(&", ")").into()
}

/// Calls `into_iter` on `receiver` itself, never on a reference to it.
pub(super) fn iterate_by_value(receiver: Span, call: Span) -> Vec<Rewrite> {
    let mut rewrites = vec![Rewrite::delete(receiver.after().to(call))];
    rewrites.extend(wrap(call, Layer::Matched, "::std::iter::IntoIterator::into_iter(", ")"));
    rewrites
}
