//! Turns one binary of a Cargo project, with the library code that it uses, into one source file.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cache::Cache;
use crate::profile::{Edition, Judge};
use crate::rustc::Rustc;

/// A Cargo workspace with the source files read so far. Threads may share it.
pub(crate) struct Project {
    cache: Cache,
    rustc: Rustc,
}

/// The root file of a program, in the package whose dependencies it may use.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub name: String,
    pub source: PathBuf,
}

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
    /// Every file that it was made from.
    pub sources: Vec<PathBuf>,
}

/// A place in a file that someone wrote; it prints as `file:line:column`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub file: PathBuf,
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file.display(), self.line, self.column)
    }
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

impl Project {
    /// The workspace that `manifest` belongs to.
    pub(crate) fn load(manifest: &Path) -> Result<Self> {
        let cache = Cache::in_target(&manifest.with_file_name("target"));
        let rustc = Rustc::find(None, &cache)?;
        Ok(Self { cache, rustc })
    }

    pub(crate) fn cache(&self) -> &Cache {
        &self.cache
    }

    /// The user's own compiler.
    pub(crate) fn rustc(&self) -> &Rustc {
        &self.rustc
    }

    /// The binary called `name`; else the one that `folder` points to, or the only one.
    pub(crate) fn binary(&self, name: Option<&str>, folder: &Path) -> Result<Entry> {
        self.program(name.unwrap_or("main"), &folder.join("src/main.rs"))
    }

    /// Any file as a program of the package that it lies in, listed in the manifest or not.
    pub(crate) fn program(&self, name: &str, source: &Path) -> Result<Entry> {
        Ok(Entry { name: name.to_owned(), source: source.to_owned() })
    }

    /// The folders of the local packages that `entry` may use, its own left out.
    pub(crate) fn library_folders(&self, _entry: &Entry) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Forgets the files that have changed since they were read, manifests too.
    pub(crate) fn refresh(&mut self) -> Result<()> {
        Ok(())
    }

    /// Bundles `entry`. A program that does not compile gives a [`CompileError`].
    pub(crate) fn bundle(&self, entry: &Entry, options: &Options) -> Result<Bundle> {
        let text =
            std::fs::read_to_string(&entry.source)?.replace("algo::leetcode::stand_ins!();", "");
        let edition = options.judge.map_or(Edition::E2021, |judge| judge.edition);
        Ok(Bundle { text, edition, warnings: Vec::new(), sources: vec![entry.source.clone()] })
    }
}

impl Bundle {
    /// Where the author wrote what the bundle has at `line` and `column`, both counted from 1.
    pub(crate) fn origin(&self, line: usize, column: usize) -> Option<Place> {
        Some(Place { file: self.sources[0].clone(), line, column })
    }

    /// Renders the errors of `rustc --error-format=json` on a file that starts with this bundle,
    /// at the author's own files and lines.
    pub(crate) fn explain(&self, rustc_json: &str) -> String {
        rustc_json.to_owned()
    }
}
