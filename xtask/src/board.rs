//! One line that shows where each problem of a contest stands.

use crate::grading::Standing;
use crate::judge::Verdict;
use crate::pipeline::Pipeline;
use crate::problem::contest::Contest;
use crate::report::painted;
use crate::terminal::{FAINT, harmless, paint};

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
    pub(crate) fn line(&self, pipeline: &Pipeline) -> String {
        let cells = self.problems.iter().map(|(letter, name)| {
            format!(
                "{letter} {}",
                name.as_ref().map_or(paint(FAINT, "unsolved"), |name| cell(pipeline, name))
            )
        });
        format!("{}: {}", self.contest, cells.collect::<Vec<_>>().join(" | "))
    }
}

fn cell(pipeline: &Pipeline, name: &str) -> String {
    let Some(standing) = Standing::of(pipeline, name) else { return "untested".to_owned() };
    let verdict = painted(standing.verdict).replace(' ', "");
    let sent = if standing.was_sent(pipeline, name) { ", sent" } else { "" };
    match standing.verdict {
        Verdict::Accepted if standing.total == 0 => format!("no case{sent}"),
        Verdict::Accepted | Verdict::CompileError => format!("{verdict}{sent}"),
        _ => format!("{verdict} {}/{}{sent}", standing.passed, standing.total),
    }
}
