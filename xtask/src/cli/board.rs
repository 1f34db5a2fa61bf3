//! One line that shows where each problem of a contest stands.

use crate::common::terminal::{FAINT, harmless, paint};
use crate::testing::builder::Builder;
use crate::testing::report::painted;
use crate::testing::runner::Verdict;
use crate::testing::tester::LastResults;
use crate::workspace::contest::Contest;

pub(crate) struct Board {
    contest: String,
    /// Each problem's letter, and its name if it has a solution.
    problems: Vec<(String, Option<String>)>,
}

impl Board {
    pub(crate) fn of(contest: &Contest) -> Self {
        let problems = contest.problems.iter().map(|(letter, problem)| {
            (harmless(letter), (!problem.main().is_unsolved()).then(|| problem.name()))
        });
        Self { contest: harmless(&contest.name), problems: problems.collect() }
    }

    /// Such as `codeforces/2050: A AC, sent | B WA 1/3 | C unsolved`.
    pub(crate) fn line(&self, builder: &Builder) -> String {
        let results = LastResults::of_workspace(builder.project.root());
        let cells = self.problems.iter().map(|(letter, name)| {
            format!(
                "{letter} {}",
                name.as_ref().map_or(paint(FAINT, "unsolved"), |name| cell(&results, name))
            )
        });
        format!("{}: {}", self.contest, cells.collect::<Vec<_>>().join(" | "))
    }
}

fn cell(results: &LastResults, name: &str) -> String {
    let Some(last_result) = results.get(name) else { return "untested".to_owned() };
    let verdict = painted(last_result.verdict).replace(' ', "");
    let sent = if results.was_sent(name, &last_result) { ", sent" } else { "" };
    match last_result.verdict {
        Verdict::Ran if last_result.total == 0 => format!("no case{sent}"),
        Verdict::Accepted | Verdict::Ran | Verdict::CompileError => format!("{verdict}{sent}"),
        _ => format!(
            "{verdict} {}/{}{sent}",
            last_result.passed,
            last_result.total - last_result.unchecked
        ),
    }
}
