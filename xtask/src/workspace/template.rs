//! The files that a new problem and a new judge start from: the user's own, else the built-in ones.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::common::config::judge::{Judge, Shape};
use crate::common::text::read_text;
use crate::leetcode::starter_code;

const PRELUDE: &str = "use algo::prelude::*;";

/// What stands for [`PRELUDE`] where the workspace's library is too old to have one.
const BASICS: &str = "use algo::io::{Input, Output};";

/// Where a user's template wants the problem's name and title, in a `//` comment.
const HEADING_MARK: &str = "{{problem}}";

/// A judge's `src/lib.rs`.
pub(super) const SHARED_CODE: &str =
    "//! Code that several of this judge's problems share, and that is not for the library.\n";

/// How a solution meets its input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Plain,
    /// The input starts with the number of tests that it holds.
    Multi,
    Interactive,
}

impl Form {
    const ALL: [Self; 3] = [Self::Plain, Self::Multi, Self::Interactive];

    pub(crate) fn of(is_multi: bool, is_interactive: bool) -> Self {
        match (is_multi, is_interactive) {
            (_, true) => Self::Interactive,
            (true, _) => Self::Multi,
            _ => Self::Plain,
        }
    }

    fn built_in(self) -> &'static str {
        match self {
            Self::Plain => include_str!("../../templates/problem/program.rs"),
            Self::Multi => include_str!("../../templates/problem/multi.rs"),
            Self::Interactive => include_str!("../../templates/problem/interactive.rs"),
        }
    }
}

/// The templates of one workspace, for one judge.
pub(crate) struct Templates<'a> {
    pub root: &'a Path,
    pub judge: &'a Judge,
}

impl Templates<'_> {
    /// A new solution. `heading` must be one line of plain text.
    pub(crate) fn solution(
        &self,
        form: Form,
        heading: &str,
        starter_code: Option<&str>,
    ) -> Result<String> {
        let opening = match self.own(form) {
            Some(file) => with_heading(&read_text(&file)?, heading),
            None => format!("// {heading}\n//\n// The idea, and its cost:\n\n"),
        };
        let code = match (self.judge.shape, self.own(form)) {
            (Shape::LeetCode, _) => starter_code::solution(starter_code),
            (Shape::Program, Some(_)) => String::new(),
            (Shape::Program, None) if self.has_prelude() => form.built_in().to_owned(),
            (Shape::Program, None) => form.built_in().replace(PRELUDE, BASICS),
        };
        Ok(opening + &code.replace("\r\n", "\n"))
    }

    /// The user's own new `generate.rs`, `check.rs` or `interact.rs`, by its `stem`.
    pub(crate) fn own_helper(&self, stem: &str) -> Result<Option<String>> {
        self.first_of(&[stem]).map(|file| read_text(&file)).transpose()
    }

    /// Whether no code has been written in `source` yet. Comments and layout do not count.
    pub(super) fn is_untouched(&self, source: &str) -> bool {
        let own = |form| read_text(&self.own(form)?).ok();
        let written = code(source);
        if self.judge.shape == Shape::LeetCode {
            let opening = code(&own(Form::Plain).unwrap_or_default());
            let has_opening = written.starts_with(&opening) && !opening.is_empty();
            let rest = if has_opening { starter_code::without_opening(source) } else { source };
            return starter_code::is_untouched(rest);
        }
        let is_form = |form| {
            code(Form::built_in(form)) == written
                || own(form).is_some_and(|it| code(&it) == written)
        };
        Form::ALL.into_iter().any(is_form)
    }

    /// The file of the user's own template.
    fn own(&self, form: Form) -> Option<PathBuf> {
        let judge = self.judge.name;
        let special = |form: &str| self.first_of(&[&format!("{judge}-{form}"), form]);
        match form {
            _ if self.judge.shape == Shape::LeetCode => return self.first_of(&[judge]),
            Form::Plain => None,
            Form::Multi => special("multi"),
            Form::Interactive => special("interactive"),
        }
        .or_else(|| self.first_of(&[judge, "main"]))
    }

    fn first_of(&self, stems: &[&str]) -> Option<PathBuf> {
        stems
            .iter()
            .map(|stem| self.root.join(format!("templates/{stem}.rs")))
            .find(|it| it.is_file())
    }

    fn has_prelude(&self) -> bool {
        read_text(&self.root.join("crates/lib/algo/src/lib.rs"))
            .is_ok_and(|it| it.contains("mod prelude"))
    }
}

/// The manifest of a judge's package, without its `[[bin]]` entries.
pub(super) fn manifest(package: &str, judge: &Judge) -> String {
    let mut text =
        include_str!("../../templates/problem/manifest.toml").replace("PACKAGE", package);
    if judge.shape == Shape::LeetCode {
        text = text + "\n" + starter_code::LINTS;
    }
    text.replace("\r\n", "\n")
}

/// A title is someone else's text, so it goes nowhere but into a line comment.
fn with_heading(template: &str, heading: &str) -> String {
    let heading = heading.replace("*/", "* /").replace("/*", "/ *");
    let fill = |line: &str| match line.trim_start().starts_with("//") {
        true => line.replace(HEADING_MARK, &heading),
        false => line.to_owned(),
    };
    template.split_inclusive('\n').map(fill).collect()
}

fn code(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace(BASICS, PRELUDE);
    text.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(str::split_whitespace)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn starter_code_is_untouched_until_a_body_is_written() {
        let (folder, judge) = (
            tempfile::tempdir().unwrap(),
            crate::common::config::Config::built_in().judge("leetcode").unwrap(),
        );
        let templates = Templates { root: folder.path(), judge };
        let design = "impl A {\n fn new() -> Self {\n todo!()\n }\n // fn old() {}\n fn b(&self) { todo!() }\n}";
        assert!(templates.is_untouched(&templates.solution(Form::Plain, "a", None).unwrap()));
        assert!(templates.is_untouched(design) && !templates.is_untouched(""));
        for body in ["A", "if true { todo!() } A", "todo!(); A"] {
            assert!(!templates.is_untouched(&design.replacen("todo!()", body, 1)), "{body}");
        }
    }
}
