//! Builds the recording copy of a macro's crate, and has the compiler call it.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};

use super::declarations::ProcMacro;
use super::wire::{CallFile, Invocation};
use crate::bundle::cargo::{Ingredients, Package};
use crate::bundle::rustc::{Compilation, Rustc, diagnostics};
use crate::bundle::syntax::Token;
use crate::common::cache::{Cache, CachedProgram, digest};
use crate::common::config::judge::Edition;

const RECORDER: &str = include_str!("../../../templates/recorder.rs");

/// A crate of procedural macros, ready to be called.
pub(in crate::bundle) struct Host {
    library: PathBuf,
    _program: CachedProgram,
    /// A digest of all that the library is made of.
    key: String,
    edition: Edition,
}

impl Host {
    /// Compiles `package`, whose root file reads `root` and declares `macros`.
    pub fn build(
        package: &Package,
        (root, macros): (&str, &[ProcMacro]),
        ingredients: &Ingredients,
        rustc: &Rustc,
        cache: &Cache,
    ) -> Result<Self> {
        let target = package.library.as_ref().context("it has no library")?;
        let key = digest([&ingredients.digest, &rustc.identity, RECORDER]);
        let file = format!("{DLL_PREFIX}host{DLL_SUFFIX}");
        let program = cache.program(&key, |folder| {
            let folder = std::path::absolute(folder)?;
            let copy = folder.join("package");
            copy_sources(&package.folder, &copy)?;
            let source = copy.join(target.source.strip_prefix(&package.folder)?);
            fs::write(&source, recording(root, macros))?;
            let mut compilation = Compilation::new(rustc, "", target.edition)
                .with(["--crate-type=proc-macro", "--crate-name=host", "--extern=proc_macro"])
                .with(["--cap-lints=allow", "-Cstrip=debuginfo", "-Cdebug-assertions=off"])
                .with(&ingredients.flags);
            compilation.variables = ingredients.variables.clone();
            match compilation.run_on(&source, &folder)? {
                (true, _) => Ok(folder.join(&file)),
                (false, json) => bail!("{}", first_error(&json)),
            }
        })?;
        // The compiler loads a library only under a library's name.
        let library = program.with_file_name(format!("{DLL_PREFIX}{key}{DLL_SUFFIX}"));
        if !library.is_file() {
            let _ = fs::hard_link(&*program, &library)
                .or_else(|_| fs::copy(&*program, &library).map(drop));
        }
        let library = std::path::absolute(library)?;
        Ok(Self { library, _program: program, key, edition: target.edition })
    }

    /// What `callee` makes of `call`.
    pub fn expand(
        &self,
        callee: &ProcMacro,
        call: &Invocation,
        rustc: &Rustc,
        cache: &Cache,
    ) -> Result<Vec<Token>> {
        let request = CallFile::new(callee, call);
        let features = call.features.iter().map(|feature| format!("--cfg=feature={feature:?}"));
        let mut compilation =
            Compilation::new(rustc, &request.text, call.head.edition.max(Edition::E2018))
                .with([
                    "--crate-type=lib",
                    "--emit=metadata",
                    "-Cdebug-assertions=off",
                    &format!("--extern=host={}", self.library.display()),
                ])
                .with(features);
        compilation.variables = call.package.variables();
        compilation
            .variables
            .push(("PASTEUP_INPUTS".to_owned(), digest([&self.key, &named_files(call)])));
        let answer =
            compilation.read(cache, |folder| Ok(fs::read_to_string(folder.join("record"))?))?;
        let record = answer.output.ok_or_else(|| anyhow!("{}", first_error(&answer.json)))?;
        request.read(&record, call, self.edition).context("its output is not Rust")
    }
}

/// The root file, with each macro's body handed to the recorder.
fn recording(root: &str, macros: &[ProcMacro]) -> String {
    let (mut text, mut from) = (String::new(), 0);
    for body in macros.iter().map(|it| it.body.range()) {
        let (before, inside) = (&root[from..body.start], &root[body.clone()]);
        text += &format!("{before}{{ crate::pasteup_recorder::record(move || {inside}) }}");
        from = body.end;
    }
    format!("{text}{}\n{RECORDER}", &root[from..])
}

/// What the files hold that the call's strings name: a macro may read them.
fn named_files(call: &Invocation) -> String {
    let strings = call.arguments.iter().chain(call.input).filter_map(Token::string);
    let files = strings.map(|name| call.package.folder.join(name)).filter(|path| path.is_file());
    digest(files.filter_map(|path| fs::read(path).ok()))
}

fn first_error(json: &str) -> String {
    let words = |error: diagnostics::Diagnostic| {
        let notes = error.children.iter().map(|child| format!("\n  {}", child.message));
        error.message.clone() + &notes.collect::<String>()
    };
    diagnostics::errors(json).into_iter().next().map_or_else(|| json.to_owned(), words)
}

/// Copies a package, without what Cargo and git keep there and without the packages inside it.
fn copy_sources(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        if path.is_file() {
            fs::copy(&path, to.join(name))?;
        } else if path.is_dir()
            && name != "target"
            && name != ".git"
            && !path.join("Cargo.toml").exists()
        {
            copy_sources(&path, &to.join(name))?;
        }
    }
    Ok(())
}
