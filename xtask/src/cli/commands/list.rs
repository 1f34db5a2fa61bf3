//! `pasteup list`.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use crate::cli::args::ListArgs;
use crate::cli::subject::workspace_root;
use crate::common::config::problem::ProblemConfig;
use crate::common::parallel;
use crate::common::status::{Status, failed};
use crate::common::terminal::{FAINT, harmless, note, paint, say};
use crate::testing::tester::LastResults;
use crate::workspace::{Problem, Reach, Workspace, cases};

/// A line of `--json`.
#[derive(Serialize)]
struct Listing<'a> {
    problem: String,
    title: Option<&'a str>,
    tags: &'a [String],
    verdict: Option<String>,
    /// Whether the solution is no longer the one that got the verdict.
    changed: bool,
}

pub(super) fn run(args: &ListArgs, here: &Path) -> Result<Status> {
    let workspace = Workspace::open(workspace_root(here)?)?;
    // With no name it is the whole table, wherever one stands.
    let from = if args.problems.is_empty() { &workspace.root } else { here };
    let selected = workspace.select(&args.problems, from, Reach::MainOnly)?;
    let mut selected: Vec<&Problem> = selected.iter().map(|it| it.problem).collect();
    selected.dedup();
    let width = selected.iter().map(|it| it.name().chars().count().max(7)).max().unwrap_or(0);
    let results = LastResults::of_workspace(&workspace.root);
    let line = |problem: &&Problem| {
        let config = problem.config()?;
        let has =
            |tag: &String| config.tags.iter().any(|it| it.to_lowercase() == tag.to_lowercase());
        if !args.tag.iter().all(has) {
            return Ok(None);
        }
        let last = results.get(&problem.name());
        let listing = Listing {
            problem: problem.name(),
            title: config.title.as_deref(),
            tags: &config.tags,
            changed: last.as_ref().is_some_and(|it| it.is_outdated(&problem.main())),
            verdict: last.map(|it| it.verdict.to_string()),
        };
        anyhow::Ok(Some(match args.json {
            true => serde_json::to_string(&listing)?,
            false => harmless(&row(width, cells(problem, &config, listing)?)),
        }))
    };
    let (mut lines, mut status) = (Vec::new(), Status::Fine);
    for line in parallel::map(&selected, line) {
        match line {
            Ok(line) => lines.extend(line),
            Err(error) => status = failed(error),
        }
    }
    if selected.is_empty() {
        note("there is no problem yet; `pasteup new boj/1000` makes one");
    } else if !lines.is_empty() {
        let heading = ["PROBLEM", "VERDICT", "CASES", "TIME", "MEMORY", "TITLE"].map(String::from);
        lines.splice(..0, (!args.json).then(|| paint(FAINT, row(width, heading))));
        say(lines.join("\n"))?;
    } else if !args.tag.is_empty() {
        note(harmless(&format!("no problem has the tag `{}`", args.tag.join("` and `"))));
    }
    Ok(status)
}

fn row(width: usize, [name, verdict, cases, time, memory, title]: [String; 6]) -> String {
    let row = format!("{name:width$}  {verdict:12}  {cases:>5}  {time:>8}  {memory:>7}  {title}");
    row.trim_end().to_owned()
}

fn cells(problem: &Problem, config: &ProblemConfig, listing: Listing) -> Result<[String; 6]> {
    let cases = cases::find(&problem.folder.join("cases"))?.0.len() + config.generated.len();
    let mut about = Vec::from_iter(listing.title.map(str::to_owned));
    if !listing.tags.is_empty() {
        about.push(format!("[{}]", listing.tags.join(", ")));
    }
    if !problem.variants.is_empty() {
        about.push(format!("(variants: {})", problem.variants.join(", ")));
    }
    if problem.main().is_unsolved() {
        about.push("(unsolved)".to_owned());
    }
    let verdict =
        listing.verdict.unwrap_or("-".to_owned()) + if listing.changed { ", changed" } else { "" };
    let (time, memory) =
        (format!("{} ms", config.time_limit_ms), format!("{} MB", config.memory_limit_mb));
    Ok([
        listing.problem,
        verdict,
        cases.to_string(),
        time,
        memory,
        about.join(" ").replace('\n', " "),
    ])
}
