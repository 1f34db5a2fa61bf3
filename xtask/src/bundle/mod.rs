//! Turns one binary of a Cargo project, with the library code that it uses, into one source file.
//!
//! `cargo` gives the crate graph, `collect` reads each crate into the `model`, `reach` plans what
//! stays, `emit` edits the authors' text to match, and `verify` asks the compiler.

mod cargo;
mod cfg;
mod collect;
mod emit;
mod entry;
mod job;
mod libraries;
mod macros;
mod model;
mod project;
mod reach;
mod resolve;
mod rewrite;
mod scopes;
pub(crate) mod syntax;
mod verify;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use self::emit::HEADER;
use self::emit::Text;
pub(crate) use self::entry::Entry;
pub(crate) use self::libraries::LibraryCrate;
use self::model::Crate;
pub(crate) use self::project::Project;
pub(crate) use self::syntax::Place;
use crate::profile::{Edition, Judge};
use crate::rustc::Rustc;

/// How to bundle.
#[derive(Clone, Debug)]
pub(crate) struct Options {
    /// With no judge, the bundle is for the program's own edition and has no size limit.
    pub judge: Option<&'static Judge>,
    pub minify: bool,
    pub prune: bool,
    /// Compile the bundle, and look for code whose meaning the judge's edition changes.
    pub verify: bool,
    /// The compiler for that check, if not the user's own.
    pub rustc: Option<Rustc>,
}

/// A program in one file.
pub(crate) struct Bundle {
    pub text: String,
    pub edition: Edition,
    pub warnings: Vec<String>,
    map: Text,
    solution: Arc<Crate>,
}

/// The program does not parse or compile. The text is the diagnosis, at the author's own lines.
#[derive(Debug)]
pub(crate) struct CompileError(pub String);

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for CompileError {}

impl Bundle {
    /// Every file of the program and of its dependencies.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &PathBuf> {
        self.solution.upstream.values().chain([&self.solution]).flat_map(|krate| {
            let code = krate.sources.iter().map(|source| &source.path);
            code.chain(krate.data.iter().map(|(path, _)| path))
        })
    }

    /// Where the author wrote what the bundle has at `line` and `column`, both counted from 1.
    pub(crate) fn origin(&self, line: usize, column: usize) -> Option<Place> {
        let span = self.map.origin(verify::offset_of(&self.text, line, column)?)?;
        Some(self.solution[span.source].place(span.start as usize))
    }

    /// Renders the errors of `rustc --error-format=json` on a file that starts with this bundle,
    /// at the author's own files and lines.
    pub(crate) fn explain(&self, rustc_json: &str) -> String {
        verify::explain(&self.solution, &self.map, rustc_json)
    }
}
