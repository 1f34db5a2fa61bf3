//! A finished bundle.

use std::path::PathBuf;
use std::sync::Arc;

use super::emit::Text;
use super::model::Crate;
use super::rustc::Rustc;
use super::syntax::Place;
use super::verify::{Places, explain};
use crate::common::config::judge::Edition;

/// A program in one file.
pub(crate) struct Bundle {
    pub text: String,
    pub edition: Edition,
    /// The judge's own compiler if it is installed, and else the user's.
    pub rustc: Rustc,
    /// The compiler's flags for the judge's `cfg` options and crates.
    pub flags: Vec<String>,
    pub warnings: Vec<String>,
    /// Why crates that the judge has are bundled all the same.
    pub notes: Vec<String>,
    pub(super) map: Text,
    pub(super) solution: Arc<Crate>,
}

/// What it takes to compile a bundle.
#[derive(Clone, Copy)]
pub(crate) struct Paste<'a> {
    pub text: &'a str,
    pub edition: Edition,
    pub rustc: &'a Rustc,
    pub flags: &'a [String],
}

impl Bundle {
    pub(crate) fn paste(&self) -> Paste<'_> {
        Paste { text: &self.text, edition: self.edition, rustc: &self.rustc, flags: &self.flags }
    }

    /// Every file of the program and of its dependencies.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &PathBuf> {
        self.solution.crates().flat_map(Crate::files)
    }

    /// The solution's files, its root first, and the files of its local libraries. Nothing if more
    /// than these and the manifests decides the text, if it has a warning to repeat, or if the
    /// solution has been saved since.
    pub(crate) fn settled_inputs(&self) -> Option<(Vec<&PathBuf>, Vec<&PathBuf>)> {
        let local = || self.solution.crates().filter(|krate| krate.package.is_local);
        let is_settled = self.warnings.is_empty()
            && !self.text.contains("option_env!")
            && local().all(|krate| !krate.package.has_build_script && krate.proc_macros.is_empty())
            && self.solution.is_current();
        let libraries = local().skip(1).flat_map(Crate::files).collect();
        is_settled.then(|| (self.solution.files().collect(), libraries))
    }

    /// Where the author wrote what the bundle has at `line` and `column`, both counted from 1.
    pub(crate) fn origin(&self, line: usize, column: usize) -> Option<Place> {
        let span = self.map.origin(Places::new(&self.map).offset(line, column)?)?;
        Some(self.solution[span.source].place(span.start as usize))
    }

    /// Renders the errors of `rustc --error-format=json` on a file that starts with this bundle,
    /// at the author's own files and lines.
    pub(crate) fn explain(&self, rustc_json: &str) -> String {
        explain(&self.solution, &self.map, rustc_json)
    }
}
