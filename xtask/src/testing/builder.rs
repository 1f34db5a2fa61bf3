//! From a solution's file to a program ready for its cases: where the bundler meets the judge.

use std::path::Path;

use anyhow::Result;

use crate::bundle::rustc::{Compilation, Rejected, Rustc};
use crate::bundle::{Bundle, CompileError, Entry, Features, Options, Overrides, Paste, Project};
use crate::bundle::{Eager, LinkedReference, Verification, note_on_judges_compiler};
use crate::common::cache::CachedProgram;
use crate::common::cancel::{ALL_WORK, Cancel};
use crate::common::config::Config;
use crate::common::config::judge::{Edition, Judge};
use crate::common::files::shown;
use crate::common::text::read_text;
use crate::testing::helper_batches::HelperBatches;
use crate::testing::runner::process::stack_flag;
use crate::workspace::Submission;
use crate::workspace::convention;

/// The standard library's debug data is most of a program's size and link time, and does nothing.
const STRIP: &[&str] = &["-C", "strip=debuginfo"];
const DEBUG: &[&str] =
    &["-C", "overflow-checks=on", "-C", "debug-assertions=on", "-C", "debuginfo=1"];
/// Where every core has a compile of its own, this saves a quarter of the work.
const ONE_CORE: &[&str] = &["-Ccodegen-units=1"];
/// Helpers run briefly, so they are compiled for a quick build and for catching their own faults.
const HELPER: &[&str] =
    &["-Copt-level=1", "-Ccodegen-units=1", "-Coverflow-checks=on", "-Cstrip=debuginfo"];

/// A project, and how its solutions are to be compiled.
pub(crate) struct Builder {
    pub project: Project,
    pub config: &'static Config,
    /// The compiler for solutions, in place of the judge's.
    pub rustc: Option<Rustc>,
    /// The edition to compile solutions in. If their judge offers it, they are bundled for it too.
    pub edition: Option<Edition>,
    pub debug: bool,
    /// The solution is run by hand, so its debug prints stay, as they do with `debug`.
    pub is_local_run: bool,
    pub overrides: Overrides,
    /// The helpers that are not compiled alone.
    pub helper_batches: HelperBatches,
}

/// A compiled solution.
pub(crate) struct Built {
    pub bundle: Bundle,
    /// What was compiled after it, where the judge calls the solution.
    pub driver: String,
    pub program: CachedProgram,
}

impl Builder {
    pub(crate) fn load(manifest: &Path) -> Result<Self> {
        Self::load_with(manifest, Features::default())
    }

    /// `features` are added to those of `pasteup.toml`.
    pub(crate) fn load_with(manifest: &Path, mut features: Features) -> Result<Self> {
        let config = Config::load(manifest.parent().unwrap_or(manifest))?;
        features.names.extend(config.bundle.features.iter().cloned());
        features.all |= config.bundle.all_features;
        features.no_default |= config.bundle.no_default_features;
        Ok(Self::new(Project::load(manifest, &features)?, config))
    }

    pub(crate) fn new(project: Project, config: &'static Config) -> Self {
        // One file serves many programs, and not each of them has the crates that it names.
        let exclude = config.bundle.exclude.iter().map(|name| format!("?{name}")).collect();
        let overrides = Overrides { exclude, include: config.bundle.include.clone() };
        Self {
            project,
            config,
            rustc: None,
            edition: None,
            debug: false,
            is_local_run: false,
            overrides,
            helper_batches: HelperBatches::default(),
        }
    }

    /// The options that give the text to paste. Every command bundles with these.
    pub(crate) fn options(&self, judge: Option<&'static Judge>) -> Options {
        Options {
            judge,
            harness: convention::of(judge.unwrap_or(self.config.other()).shape),
            edition: self.edition.filter(|year| judge.is_some_and(|it| it.editions.contains(year))),
            minify: false,
            prune: true,
            verification: Verification::Full,
            rustc: self.rustc.clone(),
            is_local_run: self.is_local_run || self.debug,
            overrides: self.overrides.clone(),
        }
    }

    pub(crate) fn entry(&self, submission: &Submission) -> Result<Entry> {
        let name = crate::workspace::binary_name(&submission.name());
        self.project.program(&name, &submission.source())
    }

    pub(crate) fn build_submission(&self, submission: &Submission) -> Result<Built> {
        self.build(&self.entry(submission)?, Some(submission.problem.judge()))
    }

    /// Bundles and compiles a solution. One that does not compile gives a [`CompileError`].
    pub(crate) fn build(&self, entry: &Entry, judge: Option<&'static Judge>) -> Result<Built> {
        self.build_with(entry, self.options(judge), None)
    }

    /// As [`Self::build`], with other options than those of the text to paste.
    /// `try_out` gets the reference program, which is ready much sooner.
    pub(crate) fn build_with(
        &self,
        entry: &Entry,
        options: Options,
        try_out: Option<&(dyn Fn(LinkedReference) + Sync)>,
    ) -> Result<Built> {
        let judge = options.judge;
        anyhow::ensure!(
            !entry.is_library,
            "`{}` is a library, and has no `main` to run\nhelp: name a binary or an example",
            entry.name
        );
        let rules = judge.unwrap_or(self.config.other());
        let stack = stack_flag(rules.stack);
        let flags =
            [rules.flags, if self.debug { DEBUG } else { STRIP }, stack.as_deref().as_slice()]
                .concat();
        let harness = options.harness;
        let ending = |text: &str| {
            let made = harness.ending(text, &entry.source);
            made.map_err(|error| CompileError(format!("error: {}: {error}", shown(&entry.source))))
        };
        let compile = |paste: Paste, cancel: &Cancel| {
            let ending = ending(paste.text)?.text;
            let paste = Paste { edition: self.edition.unwrap_or(paste.edition), ..paste };
            self.compile(paste, &ending, &flags, cancel)
        };
        let eager = Eager { compile: &|guess, cancel| drop(compile(guess, cancel)), try_out };
        let mut bundle = self.project.bundle_for(entry, &options, Some(eager))?;
        let ending = ending(&bundle.text)?;
        bundle.warnings.extend(ending.warning);
        let note = note_on_judges_compiler(judge, &bundle.rustc, self.project.rustc());
        built(compile(bundle.paste(), &ALL_WORK), bundle, ending.text, &note)
    }

    /// Compiles `text`, the current paste of `submission`, unless that takes the judge's crates.
    pub(crate) fn compile_paste(
        &self,
        submission: &Submission,
        text: &str,
    ) -> Result<CachedProgram> {
        let judge = submission.problem.judge();
        let rustc =
            self.project.judges_rustc(judge)?.unwrap_or_else(|| self.project.rustc().clone());
        let flags = Vec::from_iter(judge.cfg.iter().map(|name| format!("--cfg={name}")));
        let ending = self.options(Some(judge)).harness.ending(text, &submission.source())?.text;
        let paste = Paste { text, edition: judge.edition, rustc: &rustc, flags: &flags };
        let stack = stack_flag(judge.stack);
        self.compile(
            paste,
            &ending,
            &[judge.flags, STRIP, ONE_CORE, stack.as_deref().as_slice()].concat(),
            &ALL_WORK,
        )
    }

    /// The compiler for `built` with a runtime of ours after it. Those need Rust 1.82.
    pub(crate) fn rustc_for_runtime<'a>(&'a self, built: &'a Built) -> &'a Rustc {
        Some(built.bundle.paste().rustc).filter(|it| it.minor >= 82).unwrap_or(self.project.rustc())
    }

    /// Bundles and compiles a problem's generator, checker or interactor.
    pub(crate) fn build_helper(&self, name: &str, source: &Path) -> Result<Built> {
        self.build_helper_entry(&self.project.program(name, source)?)
    }

    pub(super) fn build_helper_entry(&self, entry: &Entry) -> Result<Built> {
        let harness = convention::of_helper(&read_text(&entry.source)?);
        let attempt = |verification: Verification| {
            let options = Options {
                harness,
                verification,
                edition: None,
                rustc: None,
                is_local_run: true,
                ..self.options(None)
            };
            let bundle = self.project.bundle(entry, &options)?;
            let driver = harness.ending(&bundle.text, &entry.source)?.text;
            let program = self.compile(bundle.paste(), &driver, HELPER, &ALL_WORK);
            built(program, bundle, driver, "")
        };
        // Nobody pastes a helper, so its own compile is check enough, unless that fails.
        attempt(Verification::Nothing).or_else(|error| {
            if error.is::<CompileError>() { attempt(Verification::Full) } else { Err(error) }
        })
    }

    fn compile(
        &self,
        paste: Paste,
        ending: &str,
        flags: &[&str],
        cancel: &Cancel,
    ) -> Result<CachedProgram> {
        let (text, rustc) = ([paste.text, ending].concat(), paste.rustc);
        let compilation = Compilation {
            cancel: Some(cancel),
            ..Compilation::new(rustc, &text, paste.edition.min(rustc.newest_edition()))
        };
        compilation.with(paste.flags).with(flags).program(self.project.cache())
    }
}

fn built(
    program: Result<CachedProgram>,
    bundle: Bundle,
    driver: String,
    note: &str,
) -> Result<Built> {
    match program.map_err(|error| error.downcast::<Rejected>()) {
        Ok(program) => Ok(Built { bundle, driver, program }),
        Err(Ok(Rejected(json))) => Err(CompileError(bundle.explain(&json) + note).into()),
        Err(Err(other)) => Err(other),
    }
}
