//! All that the tool asks of a way to call a solution.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::bundle::Harness;
use crate::common::config::judge::{Edition, Judge};
use crate::common::config::problem::{Finding, Rules};
use crate::workspace::Role;
use crate::workspace::import::Draft;
use crate::workspace::template::{Form, Templates};

/// Makes a small input from a seed, or from the choices given, and returns the choices made too.
pub(crate) type InputMaker = Box<dyn Fn(u64, &[u64]) -> Result<(String, Vec<u64>)> + Sync>;

/// A solution that was one module of many, with all that it uses of them, as the root of a crate.
pub(crate) struct Extract {
    pub source: PathBuf,
    /// The edition in which it is a program on its own, unless it needs its package's dependencies.
    pub lone_edition: Option<Edition>,
}

/// How a judge calls a solution, and what follows from that for its pages, files and runs.
pub(crate) trait Convention: Harness {
    /// Whether the copied `text` has the marks of such a judge's page.
    fn recognises(&self, text: &str) -> bool;

    /// Reads the text of a problem's page.
    fn read_page(&self, text: &str) -> Result<Draft>;

    /// The page on the clipboard, where that is looked for unasked.
    fn page_on_clipboard(&self) -> Option<Draft> {
        None
    }

    /// The names of the user's templates for `form` on `judge`, the best first.
    fn template_names(&self, judge: &str, form: Form) -> Vec<String>;

    /// The code of a new solution, which follows the user's template if there is one.
    fn new_code(&self, templates: &Templates, form: Form, starter_code: Option<&str>) -> String;

    /// Whether no code has been written in `source` yet.
    fn is_untouched(&self, templates: &Templates, source: &str) -> bool;

    /// Whether the signature in `source` is only the tool's guess.
    fn is_guessed(&self, _source: &str) -> bool {
        false
    }

    /// Starter code for another method of the solution in `source`.
    fn starter_like(&self, _source: &str) -> Option<String> {
        None
    }

    /// A helper that is made to fit the solution in `source`.
    fn fitted_helper(&self, _role: Role, _source: &str) -> Option<String> {
        None
    }

    /// What a package of such solutions adds to its manifest.
    fn manifest_tables(&self) -> &'static str {
        ""
    }

    /// Inputs within `bounds` for the solution in `source`, if they need no generator.
    fn inputs(&self, _source: &str, _bounds: &str) -> Option<Result<InputMaker>> {
        None
    }

    /// What to bundle in place of `source`, a file of the package of `manifest`, unless it will do.
    fn extract(
        &self,
        _source: &Path,
        _manifest: Option<&Path>,
        _judge: &Judge,
    ) -> Result<Option<Extract>> {
        Ok(None)
    }

    /// What runs the solution, unless its answer is what it prints.
    fn driver(&self) -> Option<&dyn Driver> {
        None
    }
}

/// The `main` after a paste. It reads cases on standard input, and writes what the solution returns
/// to the file that its first argument names. A second argument names a file for its own notes.
pub(crate) trait Driver {
    /// The judge's rule that a run with this exit code broke, taken off its standard error. A case
    /// that does not fit is an error.
    fn broken_rule(&self, code: i32, stderr: &mut String) -> Result<Option<String>>;

    /// What is to be made of the `results`.
    fn finding(
        &self,
        notes: &Path,
        input: &Path,
        results: &Path,
        answer: Option<&Path>,
        rules: &Rules,
    ) -> Result<Finding>;
}
