//! The reference program: the solution as its author has it, compiled against its dependencies'
//! own crates. A bundle is right if it is the same program.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::cargo::{BuiltDependencies, CrateGraph};
use super::entry::Entry;
use super::model::Crate;
use super::program::{IR_FLAGS, IrModule};
use super::rustc::{Answer, Compilation, InputFiles, Rustc};
use crate::common::cache::{Cache, digest};
use crate::common::cancel::Cancel;
use crate::common::files::{normalised, write_atomically};

/// The solution's files by their paths, where the judge gets another text than the author's.
pub(super) type Overlay = BTreeMap<PathBuf, Vec<u8>>;

/// The reference program, ready to run. Dropping it removes the file.
pub(crate) struct LinkedReference {
    pub program: PathBuf,
    _folder: TempDir,
}

/// All that it takes to compile one reference program.
pub(super) struct ReferenceBuild<'a> {
    pub graph: &'a CrateGraph,
    pub entry: &'a Entry,
    pub features: &'a [String],
    pub dependencies: &'a BuiltDependencies,
    /// The judge's `cfg` options, and its crates where no manifest lists them.
    pub flags: Vec<String>,
    pub rustc: &'a Rustc,
    pub cache: &'a Cache,
    pub cancel: &'a Cancel,
    /// What is to run the program, if it has to be compiled anew.
    pub run: Option<&'a dyn Fn(LinkedReference)>,
}

/// The solution without what a paste leaves out, and with the judge's `ending`. All that stays is at
/// its own line and column. It is empty if the files will do as they are.
pub(super) fn overlay(solution: &Crate, ending: &str) -> Overlay {
    let mut files = Overlay::new();
    if solution.left_out.is_empty() && ending.is_empty() {
        return files;
    }
    for (index, source) in solution.sources.iter().enumerate().filter(|it| it.1.authors.is_empty())
    {
        let mut text = source.text.clone();
        let mut cuts: Vec<_> =
            solution.left_out.iter().filter(|it| it.0.source.index as usize == index).collect();
        cuts.sort_unstable();
        cuts.dedup_by(|inner, outer| outer.0.contains(inner.0));
        for (span, stand_in) in cuts.into_iter().rev() {
            let blank = text[span.range()].chars().map(|it| if it == '\n' { it } else { ' ' });
            let blank = blank.collect::<String>().replacen(&" ".repeat(stand_in.len()), "", 1);
            text.replace_range(span.range(), &format!("{stand_in}{blank}"));
        }
        text += if index == 0 { ending } else { "" };
        files.insert(normalised(&source.path), text.into_bytes());
    }
    for (path, _) in &solution.data {
        files.entry(normalised(path)).or_insert_with(|| fs::read(path).unwrap_or_default());
    }
    files
}

impl ReferenceBuild<'_> {
    pub fn compile(&self, overlay: &Overlay) -> Result<Answer<IrModule>> {
        let (mut compilation, key) = self.compilation(overlay);
        if let Some((inputs, module)) =
            self.cache.load::<(InputFiles, IrModule)>("references", &key)
            && inputs.is_current()
        {
            return Ok(Answer { output: Some(module), json: String::new() });
        }
        let (started, folder) = (SystemTime::now(), tempfile::tempdir());
        let folder = folder.context("cannot make a temporary folder")?;
        let (root, source) = (&self.graph.root, normalised(&self.entry.source));
        let mirror = folder.path().join("mirror");
        // A copy keeps the files' places beside each other, which `mod` and `include!` go by.
        let is_above_all = |folder: &&Path| overlay.keys().all(|path| path.starts_with(folder));
        let base = root.ancestors().find(is_above_all).unwrap_or(root);
        let placed = |path: &Path| match overlay.is_empty() {
            true => path.to_owned(),
            false => mirror.join(
                path.strip_prefix(base)
                    .unwrap_or(path)
                    .components()
                    .filter(|it| matches!(it, Component::Normal(_)))
                    .collect::<PathBuf>(),
            ),
        };
        overlay.iter().try_for_each(|(path, bytes)| write_atomically(&placed(path), bytes))?;
        fs::create_dir_all(placed(root))?;
        compilation.flags.push(format!(
            "--remap-path-prefix={}={}",
            mirror.display(),
            base.display()
        ));
        let run = self.run.filter(|_| !self.entry.is_library);
        compilation.flags.extend(
            run.iter().flat_map(|_| ["--emit=link", "-Cstrip=debuginfo"]).map(String::from),
        );

        let named = source.strip_prefix(root).map_or_else(|_| placed(&source), Path::to_owned);
        let (passed, json) = compilation.run_in(&placed(root), &named, folder.path())?;
        if !passed {
            return Ok(Answer { output: None, json });
        }
        let output = |ending: &str| folder.path().join(format!("{}{ending}", self.crate_name()));
        let (ir, program) = (fs::read_to_string(output(".ll"))?, output(EXE_SUFFIX));
        let inputs = InputFiles::read(&output(".d"), root);
        if let Some(run) = run {
            run(LinkedReference { program, _folder: folder });
        }
        let known = (inputs, IrModule::read(&ir));
        // A procedural macro may read files that the compiler does not know of.
        let has_macros = self.dependencies.crates.iter().any(|it| it.ir.is_none());
        if !has_macros && !known.0.is_newer_than(started) {
            self.cache.store("references", &key, &known);
        }
        Ok(Answer { output: Some(known.1), json })
    }

    /// How Cargo would call the compiler, and a digest of that.
    fn compilation(&self, overlay: &Overlay) -> (Compilation<'_>, String) {
        let Self { graph, entry, dependencies, .. } = *self;
        let package = &graph.packages[entry.package];
        let edges = graph.edges(entry.package, &entry.target, entry.is_example);
        let named = edges.iter().map(|(name, at)| (&**name, &*graph.packages[*at]));
        let ingredients = dependencies.ingredients(package, self.features, named, false);
        let crate_type = if entry.is_library { "--crate-type=lib" } else { "--crate-type=bin" };
        let mut compilation = Compilation::new(self.rustc, "", entry.target.edition)
            .with(IR_FLAGS)
            .with(["--emit=dep-info", crate_type, "--crate-name", &self.crate_name()])
            .with(ingredients.flags.iter().chain(&self.flags))
            .with(dependencies.allowed_lints.iter().map(|lint| format!("-A{lint}")));
        let own = [
            ("CARGO_BIN_NAME", entry.target.name.clone()),
            ("CARGO_CRATE_NAME", self.crate_name()),
            ("CARGO_PRIMARY_PACKAGE", "1".to_owned()),
        ];
        compilation.variables = graph.variables.clone();
        compilation.variables.extend(own.map(|(name, value)| (name.to_owned(), value)));
        compilation.variables.extend(ingredients.variables);
        compilation.cancel = Some(self.cancel);
        let place = entry.source.to_string_lossy();
        let settings = digest([&compilation.key(), &ingredients.digest, &*place]);
        let texts = overlay.values().map(Vec::as_slice);
        (compilation, digest(texts.chain([settings.as_bytes()])))
    }

    fn crate_name(&self) -> String {
        self.entry.target.name.replace(|it: char| !it.is_alphanumeric(), "_")
    }
}
