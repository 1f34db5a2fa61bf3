//! The files that a new problem and a new judge start from: the user's own, else the built-in ones.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::common::config::judge::{Edition, Judge};
use crate::common::text::read_text;
use crate::workspace::convention;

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
    pub(super) const ALL: [Self; 3] = [Self::Plain, Self::Multi, Self::Interactive];

    pub(crate) fn of(is_multi: bool, is_interactive: bool) -> Self {
        match (is_multi, is_interactive) {
            (_, true) => Self::Interactive,
            (true, _) => Self::Multi,
            _ => Self::Plain,
        }
    }

    /// What the user's template of this form is called.
    pub(super) fn name(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Multi => Some("multi"),
            Self::Interactive => Some("interactive"),
        }
    }

    pub(super) fn built_in(self) -> &'static str {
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
            None => format!("// {heading}\n\n"),
        };
        let code = convention::of(self.judge.shape).new_code(self, form, starter_code);
        Ok(opening + &code.replace("\r\n", "\n"))
    }

    /// The user's own new `generate.rs`, `check.rs` or `interact.rs`, by its `stem`.
    pub(crate) fn own_helper(&self, stem: &str) -> Result<Option<String>> {
        self.first_of(&[stem.to_owned()]).map(|file| read_text(&file)).transpose()
    }

    /// Whether no code has been written in `source` yet. Comments and layout do not count.
    pub(super) fn is_untouched(&self, source: &str) -> bool {
        convention::of(self.judge.shape).is_untouched(self, source)
    }

    /// The file of the user's own template.
    pub(super) fn own(&self, form: Form) -> Option<PathBuf> {
        self.first_of(&convention::of(self.judge.shape).template_names(self.judge.name, form))
    }

    pub(super) fn own_text(&self, form: Form) -> Option<String> {
        read_text(&self.own(form)?).ok()
    }

    fn first_of(&self, stems: &[String]) -> Option<PathBuf> {
        let folder = Some(self.root.join("templates")).filter(|it| it.is_dir())?;
        stems.iter().map(|stem| folder.join(format!("{stem}.rs"))).find(|it| it.is_file())
    }
}

/// The manifest of a judge's package, without its `[[bin]]` entries.
pub(super) fn manifest(package: &str, judge: &Judge) -> String {
    let mut text =
        include_str!("../../templates/problem/manifest.toml").replace("PACKAGE", package);
    if judge.edition != Edition::E2021 {
        text = text.replace(
            "edition.workspace = true",
            &format!("edition = \"{}\"", judge.edition.year()),
        );
    }
    if judge.edition == Edition::E2024 {
        // Cargo refuses to build a package that asks for a newer Rust than the user's.
        let minor = judge.rust_minor.map_or(85, |minor| minor.clamp(85, 88));
        text =
            text.replace("rust-version.workspace = true", &format!("rust-version = \"1.{minor}\""));
    }
    let tables = convention::of(judge.shape).manifest_tables();
    if !tables.is_empty() {
        text = text + "\n" + tables;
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

/// `text` without comments and layout. Most comparisons of two such end within a line.
pub(super) fn code(text: &str) -> impl Iterator<Item = u8> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(str::split_whitespace)
        .flat_map(str::bytes)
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
