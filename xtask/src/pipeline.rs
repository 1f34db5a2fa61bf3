//! From a solution's file to a program ready for its cases: where the bundler meets the judge.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result};

use crate::bundle::{Bundle, CompileError, Entry, Options, Project};
use crate::config::Config;
use crate::files::shown;
use crate::judge::{Refusal, compile};
use crate::leetcode::driver::{checker_driver, driver, is_typed_checker};
use crate::problem::Submission;
use crate::profile::{Edition, Judge, Shape};
use crate::rustc::Rustc;
use crate::text::read_text;

/// The standard library's debug data is most of a program's size and link time, and does nothing.
const STRIP: &[&str] = &["-C", "strip=debuginfo"];
const DEBUG: &[&str] =
    &["-C", "overflow-checks=on", "-C", "debug-assertions=on", "-C", "debuginfo=1"];
/// Helpers run briefly, so they are compiled for a quick build and for catching their own faults.
const HELPER: &[&str] =
    &["-Copt-level=1", "-Ccodegen-units=1", "-Coverflow-checks=on", "-Cstrip=debuginfo"];

/// A project, and how its solutions are to be compiled.
pub(crate) struct Pipeline {
    pub project: Project,
    pub config: &'static Config,
    /// The compiler for solutions, if not the user's own.
    pub rustc: Option<Rustc>,
    /// The edition for solutions, if not their judge's.
    pub edition: Option<Edition>,
    pub debug: bool,
}

/// A compiled solution.
pub(crate) struct Built {
    pub bundle: Bundle,
    pub program: PathBuf,
}

/// The options that give the text of a submission file.
pub(crate) fn default_options(judge: Option<&'static Judge>) -> Options {
    Options { judge, minify: false, prune: true, verify: true, rustc: None }
}

impl Pipeline {
    pub(crate) fn load(manifest: &Path) -> Result<Self> {
        let config = Config::load(manifest.parent().unwrap_or(manifest))?;
        Ok(Self {
            project: Project::load(manifest)?,
            config,
            rustc: None,
            edition: None,
            debug: false,
        })
    }

    pub(crate) fn entry(&self, submission: &Submission) -> Result<Entry> {
        let name = crate::problem::binary_name(&submission.name());
        self.project.program(&name, &submission.source())
    }

    pub(crate) fn build_submission(&self, submission: &Submission) -> Result<Built> {
        self.build(&self.entry(submission)?, Some(submission.problem.judge()))
    }

    /// Bundles and compiles a solution. One that does not compile gives a [`CompileError`].
    pub(crate) fn build(&self, entry: &Entry, judge: Option<&'static Judge>) -> Result<Built> {
        let rules = judge.unwrap_or(self.config.other());
        let rustc = self.rustc.as_ref().unwrap_or(self.project.rustc());
        let flags = [rules.flags, if self.debug { DEBUG } else { STRIP }].concat();
        self.bundle_and_compile(entry, judge, |bundle| {
            let mut text = bundle.text.clone();
            if rules.shape == Shape::LeetCode {
                let driver = driver(&text, &read_text(&entry.source)?).map_err(|error| {
                    CompileError(format!("error: {}: {error}", shown(&entry.source)))
                })?;
                text += &driver.text;
                bundle.warnings.extend(driver.warning);
            }
            // Edition 2024 came with Rust 1.85.
            let newest = if rustc.minor < 85 { Edition::E2021 } else { Edition::E2024 };
            let edition = self.edition.unwrap_or(bundle.edition.min(newest));
            compile(&text, edition, &flags, rustc, self.project.cache())
        })
    }

    /// The compile that makes the program is the bundle's check too. Only if it fails is the
    /// bundler asked to verify, for it may then fall back on a bundle with less pruned.
    fn bundle_and_compile(
        &self,
        entry: &Entry,
        judge: Option<&'static Judge>,
        compile: impl Fn(&mut Bundle) -> Result<PathBuf>,
    ) -> Result<Built> {
        let attempt = |mut bundle: Bundle| match compile(&mut bundle) {
            Ok(program) => Ok(Built { bundle, program }),
            Err(error) => Err(match error.downcast::<Refusal>() {
                Ok(Refusal(json)) => CompileError(bundle.explain(&json)).into(),
                Err(other) => other,
            }),
        };
        let options = Options { rustc: self.rustc.clone(), ..default_options(judge) };
        let bundle = self.project.bundle(entry, &Options { verify: false, ..options.clone() })?;
        let text = bundle.text.clone();
        attempt(bundle).or_else(|error: Error| {
            match error.is::<CompileError>().then(|| self.project.bundle(entry, &options)) {
                Some(Ok(verified)) if verified.text != text => attempt(verified),
                // It has seen more of the library, and so gives better advice.
                Some(Err(better)) if better.is::<CompileError>() => Err(better),
                _ => Err(error),
            }
        })
    }

    /// Bundles and compiles a problem's generator, checker or interactor.
    pub(crate) fn build_helper(&self, name: &str, source: &Path) -> Result<Built> {
        let (rustc, cache) = (self.project.rustc(), self.project.cache());
        let is_typed = is_typed_checker(&read_text(source)?);
        let judge = self.config.judge("leetcode").filter(|_| is_typed);
        self.bundle_and_compile(&self.project.program(name, source)?, judge, |bundle| {
            let driver = if is_typed { checker_driver(&bundle.text)? } else { String::new() };
            compile(&(bundle.text.clone() + &driver), bundle.edition, HELPER, rustc, cache)
        })
    }
}
