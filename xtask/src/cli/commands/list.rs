//! `pasteup list`.

use std::path::Path;

use anyhow::Result;

use crate::cli::subject::workspace_root;
use crate::common::status::{Status, failed};
use crate::common::terminal::{FAINT, harmless, note, paint, say};
use crate::workspace::{Problem, Reach, Workspace, cases};

pub(super) fn run(problems: &[String], here: &Path) -> Result<Status> {
    let workspace = Workspace::open(workspace_root(here)?)?;
    // With no name it is the whole table, wherever one stands.
    let from = if problems.is_empty() { &workspace.root } else { here };
    let mut selected: Vec<&Problem> =
        workspace.select(problems, from, Reach::MainOnly)?.iter().map(|it| it.problem).collect();
    selected.dedup();
    if selected.is_empty() {
        note("there is no problem yet; `pasteup new boj/1000` makes one");
        return Ok(Status::Fine);
    }
    let width =
        selected.iter().map(|problem| problem.name().chars().count().max(7)).max().unwrap_or(0);
    let row = |[name, cases, time, memory, title]: [&str; 5]| {
        format!("{name:width$}  {cases:>5}  {time:>8}  {memory:>7}  {title}")
    };
    say(paint(FAINT, row(["PROBLEM", "CASES", "TIME", "MEMORY", "TITLE"])))?;
    let mut status = Status::Fine;
    for problem in selected {
        match cells(problem) {
            Ok(cells) => say(harmless(row(cells.each_ref().map(String::as_str)).trim_end()))?,
            Err(error) => status = failed(error),
        }
    }
    Ok(status)
}

fn cells(problem: &Problem) -> Result<[String; 5]> {
    let config = problem.config()?;
    let cases = cases::find(&problem.folder.join("cases"))?.0.len() + config.generated.len();
    let mut about = Vec::from_iter(config.title.map(|title| title.replace('\n', " ")));
    if !problem.variants.is_empty() {
        about.push(format!("(variants: {})", problem.variants.join(", ")));
    }
    if problem.main().is_unsolved() {
        about.push("(unsolved)".to_owned());
    }
    let (time, memory) =
        (format!("{} ms", config.time_limit_ms), format!("{} MB", config.memory_limit_mb));
    Ok([problem.name(), cases.to_string(), time, memory, about.join(" ")])
}
