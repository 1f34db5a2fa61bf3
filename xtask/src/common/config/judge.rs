//! A judge's rules, as data. The built-in ones are in `config/judges.toml`.

use serde::{Deserialize, Serialize};

use crate::common::config::problem::ProblemConfig;

/// A Rust edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Edition {
    #[serde(rename = "2015")]
    E2015,
    #[serde(rename = "2018")]
    E2018,
    #[serde(rename = "2021")]
    E2021,
    #[serde(rename = "2024")]
    E2024,
}

impl Edition {
    /// The edition of that year.
    pub(crate) fn of_year(year: &str) -> Option<Self> {
        [Self::E2015, Self::E2018, Self::E2021, Self::E2024]
            .into_iter()
            .find(|it| it.year() == year)
    }

    /// The year, as `rustc --edition` takes it.
    pub(crate) fn year(self) -> &'static str {
        match self {
            Self::E2015 => "2015",
            Self::E2018 => "2018",
            Self::E2021 => "2021",
            Self::E2024 => "2024",
        }
    }
}

/// How a judge enters a submission.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The submission has a `main`, and talks through standard input and output.
    Program,
    /// The judge declares `Solution`, `main` and the node types, and calls the submission.
    Called,
}

/// A crate that a judge provides, so that a submission may use it without bundling it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProvidedCrate {
    /// The package's name.
    pub name: &'static str,
    /// A Cargo version requirement, such as `=0.5.0` or `0.8`.
    pub version: &'static str,
    /// The features that the judge turns on beside the default ones.
    pub features: &'static [&'static str],
}

/// One judge's rules.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judge {
    /// Its name on the command line, and its folder's.
    pub name: &'static str,
    /// Its name in messages.
    pub title: &'static str,
    /// The edition that is used unless another is asked for.
    pub edition: Edition,
    /// Every edition that it offers, the default among them.
    pub editions: Vec<Edition>,
    /// The `N` of its Rust 1.N, where known.
    pub rust_minor: Option<u32>,
    /// Its compiler on this machine, if the user has named one.
    pub rustc: Option<&'static str>,
    /// Its rustc flags, apart from the edition and `cfg`.
    pub flags: &'static [&'static str],
    /// The names that it sets with `--cfg`.
    pub cfg: &'static [&'static str],
    /// Its target triple, unless that is x86-64 Linux.
    pub target: Option<&'static str>,
    /// The main thread's stack in bytes, unless that is as large as the memory limit.
    pub stack: Option<u64>,
    /// The largest submission that it takes, in bytes, where known.
    pub source_limit: Option<usize>,
    pub crates: Vec<ProvidedCrate>,
    pub shape: Shape,
    /// Whether output on standard error costs a verdict.
    pub punishes_stderr: bool,
    pub website: Website,
    /// What holds for its problems unless their `problem.toml` says otherwise.
    pub defaults: ProblemConfig,
}

/// Where a judge's pages are. `config/judges.toml` explains the patterns and the templates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Website {
    /// The hosts of the patterns that name none.
    pub hosts: &'static [&'static str],
    /// Patterns of a problem's URL, each with the template of the problem's id.
    pub problem_urls: Vec<(&'static str, &'static str)>,
    /// Patterns of a contest's URL, each with the template of its problems' pages.
    pub contest_urls: Vec<(&'static str, &'static str)>,
    /// The names of its contests, such as `abc{number}`.
    pub contest_names: &'static [&'static str],
    /// The template of the id of a contest's problem.
    pub contest_problem: Option<&'static str>,
    /// Templates of a problem's page. The first whose names are all known is used.
    pub problem_page: &'static [&'static str],
    /// Templates of the page on which it is submitted.
    pub submit_page: &'static [&'static str],
    /// The hosts whose form the cph-submit extension fills in, beside `hosts`.
    pub cph_hosts: &'static [&'static str],
    /// The number that cph-submit knows each edition by.
    pub cph_languages: Vec<(Edition, u64)>,
}
