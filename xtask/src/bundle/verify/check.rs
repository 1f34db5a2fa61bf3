//! Compiles a bundle with what its judge puts around it.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::explain::render_all;
use super::places::Places;
use crate::bundle::emit::Text;
use crate::bundle::harness::Harness;
use crate::bundle::model::{Crate, Header, Need, UnitId};
use crate::bundle::program::{IR_FLAGS, IrModule};
use crate::bundle::rustc::diagnostics::{self, Diagnostic, Label};
use crate::bundle::rustc::{Answer, Compilation, Rustc};
use crate::bundle::syntax::{Source, spell};
use crate::common::cache::Cache;
use crate::common::cancel::ALL_WORK;
use crate::common::config::judge::{Edition, Judge};

/// How the bundles of one solution are compiled.
pub(in crate::bundle) struct Checker<'a> {
    pub solution: &'a Crate,
    pub judge: Option<&'static Judge>,
    pub harness: &'static dyn Harness,
    pub rustc: &'a Rustc,
    pub cache: &'a Cache,
    /// The judge's `cfg` options and crates, as flags.
    pub flags: Vec<String>,
    /// What follows the bundle in a probe, as it follows the solution in the reference program.
    pub ending: String,
    /// The variables that Cargo sets, and no judge does.
    pub variables: &'a [(String, String)],
    /// The solution is a library, and has no `main`.
    pub is_library: bool,
}

impl<'a> Checker<'a> {
    /// The same with another compiler.
    pub fn with(&self, rustc: &'a Rustc, flags: Vec<String>) -> Self {
        Self { rustc, flags, ending: String::new(), ..*self }
    }

    /// The `cfg` options that are set in a probe.
    pub fn options(&self) -> Vec<String> {
        let own = self.rustc.cfg.iter().map(|option| option.replace("\"unwind\"", "\"abort\""));
        own.chain(
            self.flags.iter().filter_map(|flag| Some(flag.strip_prefix("--cfg=")?.to_owned())),
        )
        .collect()
    }

    /// Compiles `text` to find out what it does.
    pub fn probe(&self, text: &str, edition: Edition) -> Result<Answer<IrModule>> {
        let source = [text, &self.ending].concat();
        probe(self.compilation(&source, edition), self.cache)
    }

    /// Finds out whether `text` compiles.
    pub fn check(&self, text: &str, edition: Edition) -> Result<Answer<()>> {
        let flags = ["--emit=metadata", "-Cdebug-assertions=off"];
        self.compilation(&self.as_judged(text), edition).with(flags).check(self.cache)
    }

    /// The judge's code that calls the solution in `text`, and code that names all else that it may call.
    pub fn ending_for(&self, text: &str) -> String {
        let ending = self.harness.ending(text, &self.solution.sources[0].path);
        ending.map_or_else(|_| self.harness.stub(text), |it| it.text) + &self.entry_points()
    }

    /// What `lints` say of `program`, whatever its code allows, and whether it compiles.
    pub fn lint(
        &self,
        program: &str,
        edition: Edition,
        lints: &[&str],
    ) -> Result<(bool, Vec<Diagnostic>)> {
        let forced = lints.iter().map(|lint| format!("--force-warn={lint}"));
        let flags = ["--emit=metadata", "-Cdebug-assertions=off", "--cap-lints=warn"];
        let answer =
            self.compilation(program, edition).with(flags).with(forced).check(self.cache)?;
        Ok((answer.output.is_some(), diagnostics::parse(&answer.json)))
    }

    /// `text` with what the judge adds to it.
    pub fn as_judged(&self, text: &str) -> String {
        text.to_owned() + &self.harness.stub(text)
    }

    fn compilation<'t>(&'t self, text: &'t str, edition: Edition) -> Compilation<'t> {
        let mut compilation = Compilation::new(self.rustc, text, edition).with(&self.flags);
        compilation.flags.extend(self.is_library.then(|| "--crate-type=lib".to_owned()));
        compilation.hidden.extend(self.variables.iter().map(|(name, _)| name.as_str()));
        as_stable(Compilation { cancel: Some(&ALL_WORK), ..compilation }, self.judge)
    }

    fn entry_points(&self) -> String {
        let mut names = String::new();

        for block in self.solution.impls.iter().filter(|block| !block.is_generic) {
            let Header::Inherent(implementor) = &block.header else { continue };
            let at_top = implementor
                .path
                .as_ref()
                .filter(|path| path.scope == self.solution.id.root_scope());
            let Some(path) = at_top.filter(|_| implementor.parts.is_empty()) else { continue };
            let is_plain = |unit: UnitId| {
                self.solution[unit].needs.iter().all(|it| !matches!(it, Need::Conditional(..)))
            };
            for member in block
                .members
                .iter()
                .filter(|it| it.is_function && !it.is_generic && is_plain(it.unit))
            {
                let function = format!("{}::{}", path.segments.join("::"), spell(&member.name));
                names += &format!("::std::hint::black_box({function} as *const ()); ");
            }
        }
        let exported = if self.rustc.minor < 82 { "no_mangle" } else { "unsafe(no_mangle)" };
        format!("#[{exported}] fn pasteup_entry_points() {{ {names}}}\n")
    }
}

/// No judge has a nightly compiler, and this makes one behave as a stable one.
pub(in crate::bundle) fn as_stable<'a>(
    mut compilation: Compilation<'a>,
    judge: Option<&Judge>,
) -> Compilation<'a> {
    compilation.variables.extend(judge.map(|_| ("RUSTC_BOOTSTRAP".to_owned(), "-1".to_owned())));
    compilation
}

pub(in crate::bundle) fn probe(
    compilation: Compilation,
    cache: &Cache,
) -> Result<Answer<IrModule>> {
    let read = |folder: &Path| Ok(IrModule::read(&fs::read_to_string(folder.join("main.ll"))?));
    compilation.with(IR_FLAGS).read(cache, read)
}

/// rustc's words for the syntax errors of one file, if it has any.
pub(in crate::bundle) fn syntax_errors(
    source: &Arc<Source>,
    edition: Edition,
    rustc: &Rustc,
    cache: &Cache,
) -> Option<String> {
    // Under a false `cfg` the file is parsed, and nothing more.
    let mut text = Text::default();
    text.add(&format!("#![cfg(any())]\n{}", source.text));
    let compilation = Compilation::new(rustc, &text.string, edition);
    let answer = compilation.with(["--crate-type=lib", "--emit=metadata"]).check(cache).ok()?;
    let places = Places::new(&text);
    let skipped = text.string.len() - source.text.len();
    let locate = |label: &Label| {
        let start = places.offset(label.line_start, label.column_start)?.checked_sub(skipped)?;
        Some((
            &**source,
            start,
            places.offset(label.line_end, label.column_end)?.checked_sub(skipped)?,
        ))
    };
    answer.output.is_none().then(|| render_all(&answer.json, &locate, &|_| None))
}
