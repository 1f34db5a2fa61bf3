//! How a trial reads: its line in a list, and the details of a failure.

use std::path::Path;

use crate::bundle::Bundle;
use crate::judge::{Trial, Verdict};
use crate::locate::relocate;
use crate::terminal::{BAD, DOUBTFUL, FAINT, GOOD, harmless, paint};
use crate::text::{cut, head};

pub(crate) fn painted(verdict: Verdict) -> String {
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::CompileError => BAD,
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => DOUBTFUL,
    };
    paint(style, format_args!("{verdict:3}"))
}

pub(crate) fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

/// The verdict, the case, its time and its memory.
pub(crate) fn line(case: &str, width: usize, trial: &Trial) -> String {
    let (verdict, case) = (painted(trial.verdict), harmless(case));
    let (time, memory) = (trial.usage.cpu.as_millis(), megabytes(trial.usage.memory));
    let mut line = format!("  {verdict} {case:width$} {time:5} ms {memory:>9}");
    if !trial.compared && trial.verdict == Verdict::Accepted {
        line += &paint(FAINT, "  no answer to compare with");
    }
    line
}

/// `text` under a heading, indented. No text gives nothing.
pub(crate) fn section(heading: &str, text: &str) -> String {
    let lines: String = harmless(text).lines().map(|line| format!("        {line}\n")).collect();
    if lines.is_empty() { lines } else { format!("      {heading}:\n{lines}") }
}

/// What the solution said beside its answer.
pub(crate) fn asides(trial: &Trial, bundle: &Bundle) -> String {
    let said = relocate(&trial.stderr, bundle);
    let lines: Vec<String> = said.trim().lines().map(|line| cut(line, 400)).collect();
    let last = lines[lines.len().saturating_sub(20)..].join("\n");
    section("printed", &trial.printed) + &section("standard error", &last)
}

/// Why the trial failed, on what input, and what the solution said.
pub(crate) fn details(trial: &Trial, input: Option<&Path>, bundle: &Bundle) -> String {
    let reason: String =
        harmless(&trial.reason).lines().map(|line| format!("      {line}\n")).collect();
    let input = input.map_or(String::new(), |input| section("input", &head(input, 12)));
    [reason, input, asides(trial, bundle)].concat().trim_end().to_owned()
}
