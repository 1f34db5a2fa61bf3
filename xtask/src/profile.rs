//! The judges' rules, as data: adding a judge is adding a row to [`JUDGES`].

use serde::{Deserialize, Serialize};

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
    LeetCode,
}

/// One judge's rules.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Judge {
    /// Its name on the command line, and its folder's.
    pub name: &'static str,
    /// Its name in messages.
    pub title: &'static str,
    pub edition: Edition,
    /// The `N` of its Rust 1.N, where known.
    pub rust_minor: Option<u32>,
    /// Its rustc flags, apart from the edition.
    pub flags: &'static [&'static str],
    /// The largest submission that it takes, in bytes, where known.
    pub source_limit: Option<usize>,
    pub shape: Shape,
    /// Whether output on standard error costs a verdict.
    pub punishes_stderr: bool,
}

const PLAIN: Judge = Judge {
    name: "other",
    title: "the judge",
    edition: Edition::E2021,
    rust_minor: None,
    flags: &["-O"],
    source_limit: None,
    shape: Shape::Program,
    punishes_stderr: false,
};

/// Every judge. `docs/judges.md` says where the figures come from.
pub(crate) static JUDGES: [Judge; 6] = [
    Judge {
        name: "boj",
        title: "BOJ",
        rust_minor: Some(73),
        source_limit: Some(512 * 1024),
        punishes_stderr: true,
        ..PLAIN
    },
    Judge {
        name: "leetcode",
        title: "LeetCode",
        edition: Edition::E2024,
        rust_minor: Some(88),
        flags: &["-C", "opt-level=2"],
        shape: Shape::LeetCode,
        ..PLAIN
    },
    Judge {
        name: "library-checker",
        title: "Library Checker",
        edition: Edition::E2024,
        rust_minor: Some(94),
        source_limit: Some(1024 * 1024),
        ..PLAIN
    },
    Judge {
        name: "atcoder",
        title: "AtCoder",
        edition: Edition::E2024,
        rust_minor: Some(89),
        source_limit: Some(512 * 1024),
        ..PLAIN
    },
    Judge {
        name: "codeforces",
        title: "Codeforces",
        rust_minor: Some(89),
        source_limit: Some(64 * 1024),
        ..PLAIN
    },
    PLAIN,
];

impl Judge {
    /// The judge of that name.
    pub(crate) fn named(name: &str) -> Option<&'static Judge> {
        JUDGES.iter().find(|judge| judge.name == name)
    }

    /// The rules for a site that has no row of its own.
    pub(crate) fn other() -> &'static Judge {
        &PLAIN
    }
}
