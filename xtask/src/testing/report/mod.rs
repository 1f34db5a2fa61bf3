//! How a trial reads: its line in a list, and the details of a failure.

mod columns;

use std::path::Path;

pub(crate) use columns::section;

use crate::bundle::Bundle;
use crate::bundle::locate::relocate;
use crate::common::terminal::{BAD, DOUBTFUL, FAINT, GOOD, harmless, paint};
use crate::common::text::{cut, head, part, size};
use crate::testing::runner::{Referee, Trial, Verdict, lines_match};

/// A text of up to this many lines is shown whole.
const SHORT_LINES: usize = 20;

/// The most that `--verbose` shows of a text.
const WHOLE_BYTES: u64 = 16 << 20;

pub(crate) fn painted(verdict: Verdict) -> String {
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Ran => FAINT,
        Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::CompileError => BAD,
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => DOUBTFUL,
    };
    paint(style, format_args!("{verdict:3}"))
}

pub(crate) fn megabytes(bytes: Option<u64>) -> String {
    bytes.map_or("? MB".to_owned(), |bytes| format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)))
}

/// The verdict, the case, its time and its memory.
pub(crate) fn line(case: &str, width: usize, trial: &Trial) -> String {
    let (verdict, case) = (painted(trial.verdict), harmless(case));
    let (time, memory) = (trial.usage.cpu.as_millis(), megabytes(trial.usage.memory));
    let mut line = format!("  {verdict} {case:width$} {time:5} ms {memory:>9}");
    if trial.verdict == Verdict::Ran {
        line += &paint(FAINT, "  no answer to compare with");
    }
    line
}

/// How much of a trial to show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    /// What nothing else has looked at: its standard error, and an output that has no answer.
    Asides,
    /// Why it failed, with each text that is short, and the head of a long input.
    Short,
    Whole,
}

/// Why the trial failed, on what input, and what the solution said.
pub(crate) fn details(
    trial: &Trial,
    referee: &Referee,
    bundle: Option<&Bundle>,
    detail: Detail,
) -> String {
    let is_whole = detail == Detail::Whole;
    let text = |path: &Path| if is_whole { whole(path) } else { head(path, SHORT_LINES) };
    let mut details = reason(trial);
    if detail == Detail::Asides {
        if let Some(answer) = trial.answer.as_deref().filter(|_| trial.verdict == Verdict::Ran) {
            details +=
                &columns::output_and_answer(&text(&trial.output), &text(answer), |_, _| false);
            details.extend(trial.ruling.remark.lines().map(|line| format!("      {line}\n")));
        } else if trial.verdict == Verdict::Ran {
            details += &section("output", &text(&trial.output));
        } else if trial.ruling.score == Some(0.0) {
            // A contest's own scorer tells an invalid output by no more than that.
            details += &section("the checker says", &trial.ruling.remark);
        }
        // On a scored problem that is a hundred times the same log.
        return if trial.ruling.score.is_some() {
            details
        } else {
            details + &asides(trial, bundle, false)
        };
    }
    let fits = |path: &Path| is_whole || is_short(path);
    let is_shown = fits(&trial.output) && trial.answer.as_deref().is_none_or(fits);
    if referee.goes_by_line(trial) && is_shown && !is_whole {
        // The excerpts of the first wrong line would say the same again.
        details.truncate(details.find('\n').map_or(0, |end| end + 1));
    }
    if let Some((wrong, total @ 2..)) = referee.wrong_lines(trial) {
        details += &format!(
            "      {wrong} of {total} lines {} wrong\n",
            if wrong == 1 { "is" } else { "are" }
        );
    }
    details += &section("input", &text(&trial.input));
    let mut is_cut = !fits(&trial.input);
    if let Some(dialogue) = &trial.dialogue {
        is_cut |= !fits(dialogue);
        let start = size(dialogue).saturating_sub(4000);
        let said =
            if fits(dialogue) { text(dialogue) } else { last_lines(&part(dialogue, start, 4000)) };
        details += &section("dialogue", &said);
    } else if !is_shown {
        is_cut = true;
    } else if let Some(answer) = &trial.answer {
        let is_wrong = |expected: &str, found: &str| {
            referee.goes_by_line(trial)
                && !lines_match(&referee.rules, expected.as_bytes(), found.as_bytes())
        };
        details += &columns::output_and_answer(&text(&trial.output), &text(answer), is_wrong);
    } else {
        details += &section("output", &text(&trial.output));
    }
    if !trial.verdict.is_failure() {
        details += &section("the checker says", &trial.ruling.remark);
    }
    details += &asides(trial, bundle, is_whole);
    if let Some(name) = referee.named_files.input.as_ref().filter(|_| trial.verdict.is_failure()) {
        details +=
            &format!("      note: the input is in the file {name}, and standard input is empty\n");
    }
    if let Some(key) = referee.near_miss(trial) {
        details += &format!(
            "      help: if the problem allows it, `{key}` in problem.toml accepts this output\n"
        );
    } else if is_cut {
        details += &paint(
            FAINT,
            "      help: `test --verbose` shows all of it, and `--case NAME` runs one case",
        );
    }
    details.trim_end().to_owned()
}

/// Why the trial failed, indented.
pub(crate) fn reason(trial: &Trial) -> String {
    let reason = trial.ruling.rejection.as_deref().unwrap_or("");
    harmless(reason).lines().map(|line| format!("      {line}\n")).collect()
}

/// What the solution said beside its answer: the end of that, unless it `is_whole`.
pub(crate) fn asides(trial: &Trial, bundle: Option<&Bundle>, is_whole: bool) -> String {
    section("printed", &trial.printed)
        + &section("standard error", &standard_error(trial, bundle, is_whole))
}

/// The solution's standard error, with places in its author's files.
pub(crate) fn standard_error(trial: &Trial, bundle: Option<&Bundle>, is_whole: bool) -> String {
    match is_whole {
        true => relocate(&whole(&trial.stderr_file), bundle),
        false => last_lines(relocate(&trial.stderr, bundle).trim()),
    }
}

fn last_lines(text: &str) -> String {
    let mut lines: Vec<String> = text.lines().map(|line| cut(line, 400)).collect();
    if lines.len() > SHORT_LINES {
        lines.splice(..lines.len() - SHORT_LINES, ["...".to_owned()]);
    }
    lines.join("\n")
}

fn is_short(path: &Path) -> bool {
    let text = part(path, 0, 1 << 16);
    text.lines().count() <= SHORT_LINES && text.lines().all(|line| line.chars().count() <= 100)
}

fn whole(path: &Path) -> String {
    let more = format!("\n... ({} bytes in all)", size(path));
    part(path, 0, WHOLE_BYTES) + if size(path) > WHOLE_BYTES { &more } else { "" }
}
