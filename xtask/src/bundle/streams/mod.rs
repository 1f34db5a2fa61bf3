//! Finds what could overtake or lose the text that the library's `Output` and `Input` have buffered.
//! The library cannot see that happen, and a short sample may not show it.

mod input;
mod output;
mod places;

use anyhow::Result;

use self::input::late_stdin;
use self::output::first_hazard;
use super::emit::Text;
use super::model::Crate;
use super::rewrite::Refusal;
use super::syntax::{Node, read_file};
use crate::common::config::judge::Judge;

/// Each cause of a refusal, with its mend.
const OVERTAKES: (&str, &str) = (
    "this may come out before what `Output::stdout()` has buffered",
    "print it with `out.line(..)` or `writeln!(out, ..)`, call `out.flush()` just before it, or use no `Output`",
);
const LOST_AT_EXIT: (&str, &str) = (
    "on Windows, this may lose what `Output::stdout()` has buffered",
    "call `out.flush()` just before it, or `return` from `main`",
);
const MISSES: (&str, &str) = (
    "this reads std's `stdin`, and would miss what `input!` or `Input::stdin()` has read ahead",
    "read through `Input::stdin()` alone; its `line()` gives a whole line",
);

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
        let printing = may_overtake.then(|| first_hazard(file, is_windows)).flatten();
        let printing = printing.map(|offset| match source[offset..].starts_with("exit") {
            true => (offset, LOST_AT_EXIT),
            false => (offset, OVERTAKES),
        });
        printing.or_else(|| Some((may_miss.then(|| late_stdin(file))??, MISSES)))
    };
    let Ok(Some((offset, (cause, mend)))) = read_file(source, find) else { return Ok(()) };
    let Some(span) = text.origins_in(offset..offset + 1).next() else { return Ok(()) };
    Err(solution.refuse(&Refusal::new(span, cause.to_owned(), mend)))
}
