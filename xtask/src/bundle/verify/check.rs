//! Compiles a bundle with what its judge puts around it.

use std::fs;
use std::sync::Arc;

use anyhow::Result;

use super::explain::render_all;
use super::places::Places;
use super::program::{Compiled, Effect};
use crate::bundle::emit::Text;
use crate::bundle::harness::Harness;
use crate::bundle::model::{Crate, Header, Need, UnitId};
use crate::bundle::rustc::diagnostics::{self, Diagnostic, Label};
use crate::bundle::rustc::{Answer, Compilation, Rustc};
use crate::bundle::syntax::{Source, spell};
use crate::common::cache::Cache;
use crate::common::config::judge::{Edition, Judge};

/// Makes code, but does not optimise it. With `--emit=metadata`, `1 << 40` or `[0][1]` would pass.
const UNOPTIMISED: [&str; 3] =
    ["-Ccodegen-units=1", "-Cno-prepopulate-passes", "-Cdebug-assertions=off"];
const PROBE: [&str; 4] = [
    "--emit=llvm-ir",
    "-Cdebuginfo=line-tables-only",
    "-Csymbol-mangling-version=v0",
    "-Cpanic=abort",
];

/// Holds `main` to its rules where the compiler does not look for one.
const CALL_OF_MAIN: &str =
    "const _: () = { fn _call() { ::std::process::Termination::report(main()); } };";

/// A drop that a probe must find. If a compiler's IR is past understanding, this shows it.
const CANARY: &str = "const _: () = { struct Canary; impl ::std::ops::Drop for Canary { fn drop(&mut self) {} } \
    #[used] static CANARY: fn(Canary) = |_| {}; };\n";

/// What the compiler made of a bundle.
pub(in crate::bundle) struct Probe {
    pub passed: bool,
    pub json: String,
    /// Nothing if it failed, if it has no entry point, or if its IR could not be understood.
    pub program: Option<Compiled>,
}

/// How the bundles of one solution are compiled.
pub(in crate::bundle) struct Checker<'a> {
    pub solution: &'a Crate,
    pub judge: Option<&'static Judge>,
    pub harness: &'static dyn Harness,
    pub rustc: &'a Rustc,
    pub cache: &'a Cache,
    /// The judge's `cfg` options and crates, as flags.
    pub flags: Vec<String>,
    /// The solution is a library, and has no `main`.
    pub is_library: bool,
}

impl Checker<'_> {
    /// The `cfg` options that are set in a probe.
    pub fn options(&self) -> Vec<String> {
        let own = self.rustc.cfg.iter().map(|option| option.replace("\"unwind\"", "\"abort\""));
        own.chain(
            self.flags.iter().filter_map(|flag| Some(flag.strip_prefix("--cfg=")?.to_owned())),
        )
        .collect()
    }

    /// Compiles `text` to find out what it does.
    pub fn probe(&self, text: &str, edition: Edition) -> Result<Probe> {
        if self.is_library {
            return self.check(text, edition, false);
        }
        let source = format!("{}{}{CANARY}", self.as_judged(text), self.entry_points());
        let compilation = self.compilation(&source, edition).with(UNOPTIMISED).with(PROBE);
        let read = |folder: &std::path::Path| {
            Ok(Compiled::read(&fs::read_to_string(folder.join("main.ll"))?))
        };
        let Answer { output, json } = compilation.read(self.cache, read)?;
        let canary = (source.lines().count() as u32, Effect::Runs);
        let is_understood = |program: &Compiled| {
            program.drops.iter().any(|&((line, _), effect)| (line, effect) == canary)
        };
        Ok(Probe { passed: output.is_some(), json, program: output.filter(is_understood) })
    }

    /// Finds out whether `text` compiles. Generic code is instantiated only if `is_thorough`.
    pub fn check(&self, text: &str, edition: Edition, is_thorough: bool) -> Result<Probe> {
        let compile_as = |crate_type: &str, text: &str| {
            let flags = [crate_type, "--emit=llvm-bc"];
            let answer =
                self.compilation(text, edition).with(UNOPTIMISED).with(flags).check(self.cache)?;
            anyhow::Ok(Probe { passed: answer.output.is_some(), json: answer.json, program: None })
        };
        if self.is_library {
            return compile_as("--crate-type=lib", text);
        }
        let program = self.as_judged(text);
        // As a library that exports nothing, it has no code to generate, which saves a third.
        if !is_thorough {
            let answer = compile_as("--crate-type=staticlib", &format!("{program}{CALL_OF_MAIN}"))?;
            if answer.passed {
                return Ok(answer);
            }
        }
        compile_as("--crate-type=bin", &program)
    }

    /// What `lints` say of `program`, whatever its code allows, and whether it compiles.
    pub fn lint(
        &self,
        program: &str,
        edition: Edition,
        lints: &[&str],
    ) -> Result<(bool, Vec<Diagnostic>)> {
        let forced = lints.iter().map(|lint| format!("--force-warn={lint}"));
        let flags =
            ["--emit=metadata", "-Cdebug-assertions=off", "--cap-lints=warn", self.crate_type()];
        let answer =
            self.compilation(program, edition).with(flags).with(forced).check(self.cache)?;
        Ok((answer.output.is_some(), diagnostics::parse(&answer.json)))
    }

    /// Clippy's findings on standard items that the judge's compiler lacks, if Clippy is there.
    pub fn too_new(&self, text: &str, edition: Edition) -> Vec<Diagnostic> {
        const LINT: &str = "clippy::incompatible_msrv";
        let older =
            self.judge.and_then(|judge| judge.rust_minor).filter(|&minor| minor < self.rustc.minor);
        let (Some(minor), Some(clippy)) = (older, self.rustc.clippy()) else { return Vec::new() };
        let source = self.as_judged(text);
        let forced = format!("--force-warn={LINT}");
        let flags = [
            "--emit=metadata",
            "-Cdebug-assertions=off",
            "-Aclippy::all",
            &forced,
            self.crate_type(),
        ];
        let mut compilation =
            Compilation { rustc: &clippy, ..self.compilation(&source, edition).with(flags) };
        compilation.variables.push(("CARGO_PKG_RUST_VERSION".to_owned(), format!("1.{minor}")));
        let json = compilation.check(self.cache).map(|answer| answer.json).unwrap_or_default();
        diagnostics::parse(&json).into_iter().filter(|found| found.code() == LINT).collect()
    }

    /// `text` with what the judge adds to it.
    pub fn as_judged(&self, text: &str) -> String {
        text.to_owned() + &self.harness.stub(text)
    }

    fn compilation<'t>(&'t self, text: &'t str, edition: Edition) -> Compilation<'t> {
        let mut compilation = Compilation::new(self.rustc, text, edition).with(&self.flags);
        // No judge has a nightly compiler, and this makes one behave as a stable one.
        compilation
            .variables
            .extend(self.judge.map(|_| ("RUSTC_BOOTSTRAP".to_owned(), "-1".to_owned())));
        compilation
    }

    fn crate_type(&self) -> &'static str {
        if self.is_library { "--crate-type=lib" } else { "--crate-type=bin" }
    }

    /// Code that names each function that a judge may call, where there is no `main` to do so.
    fn entry_points(&self) -> String {
        let mut names = String::new();
        let is_called = self.harness.calls_solution();
        for block in self.solution.impls.iter().filter(|block| is_called && !block.is_generic) {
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
        format!("const _: () = {{ #[used] static ENTRY_POINTS: fn() = || {{ {names}}}; }};\n")
    }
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
