//! Chooses the program to bundle.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::cargo::{Build, CargoTarget, CrateGraph, Package, real_path};
use crate::common::files::shown;
use crate::common::names::nearest;

/// The root file of a program, in the package whose dependencies it may use.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub name: String,
    pub source: PathBuf,
    /// It is a package's library, and has no `main`.
    pub is_library: bool,
    pub(super) is_example: bool,
    pub(super) package: usize,
    pub(super) target: CargoTarget,
}

/// A program as Cargo's flags name it. With none of them, it is the only binary.
#[derive(Default)]
pub(crate) struct ProgramChoice<'a> {
    pub package: Option<&'a str>,
    pub binary: Option<&'a str>,
    pub example: Option<&'a str>,
    pub library: bool,
    pub source: Option<&'a Path>,
}

impl Entry {
    fn new(graph: &CrateGraph, package: usize, target: &CargoTarget) -> Self {
        let Package { library, examples, .. } = &*graph.packages[package];
        let is_it = |other: &CargoTarget| other.source == target.source;
        Self {
            name: target.name.clone(),
            source: target.source.clone(),
            is_library: library.as_ref().is_some_and(is_it),
            is_example: examples.iter().any(is_it),
            package,
            target: target.clone(),
        }
    }

    /// Another program with the same dependencies and edition, whose file may lie anywhere.
    pub(crate) fn with_source(mut self, source: PathBuf) -> Self {
        self.target.source.clone_from(&source);
        Self { source, ..self }
    }

    pub(super) fn build(&self, graph: &CrateGraph) -> Build {
        let mut features = graph.features.of(&graph.packages[self.package]);
        features.names.extend(self.target.required_features.iter().cloned());
        Build { user: self.package, features, has_dev_dependencies: self.is_example }
    }
}

pub(super) fn choose(graph: &CrateGraph, wanted: &ProgramChoice, folder: &Path) -> Result<Entry> {
    if let Some(source) = wanted.source {
        let name = source.file_stem().unwrap_or_default().to_string_lossy();
        return of_source(graph, &name, source);
    }
    let mut members: Vec<usize> =
        (0..graph.packages.len()).filter(|&index| graph.packages[index].is_member).collect();
    if let Some(spec) = wanted.package {
        let names: Vec<&str> =
            members.iter().map(|&index| graph.packages[index].name.as_str()).collect();
        let name = spec.split('@').next().unwrap_or_default();
        members.retain(|&index| graph.packages[index].name == name);
        ensure!(
            !members.is_empty(),
            "there is no package `{name}`\nhelp: the nearest names are {}",
            nearest(name, names, 3)
        );
    }
    let (kind, flag, name) = match wanted {
        ProgramChoice { library: true, .. } => ("library", "-p", None),
        ProgramChoice { example: Some(name), .. } => ("example", "--example", Some(*name)),
        _ => ("binary", "--bin", wanted.binary),
    };
    let targets = |index: usize| match (&*graph.packages[index], kind) {
        (package, "library") => package.library.as_slice(),
        (package, "example") => &package.examples,
        (package, _) => &package.binaries,
    };
    let entries = members
        .iter()
        .flat_map(|&index| targets(index).iter().map(move |it| Entry::new(graph, index, it)));
    let mut entries: Vec<Entry> = entries.collect();
    let names =
        |entries: &[Entry]| entries.iter().map(|entry| entry.name.clone()).collect::<Vec<_>>();
    ensure!(
        !entries.is_empty(),
        "{} has no {kind} to bundle\nhelp: write the solution in src/main.rs or src/bin/, or name its file with --src",
        shown(&graph.manifest)
    );
    if let Some(name) = name {
        let all = names(&entries);
        entries.retain(|entry| entry.name == name);
        let nearest = || nearest(name, all.iter().map(String::as_str), 3);
        ensure!(
            !entries.is_empty(),
            "there is no {kind} `{name}`\nhelp: the nearest names are {}",
            nearest()
        );
    }

    let package = graph.member_around(folder).or_else(|| graph.member_around(&graph.manifest));
    let folder = real_path(folder);
    narrow(&mut entries, |entry| Some(entry.package) == package);
    narrow(&mut entries, |entry| {
        let own = entry
            .source
            .parent()
            .filter(|own| entry.source.ends_with("main.rs") && !own.ends_with("src"));
        own.is_some_and(|own| folder.starts_with(real_path(own)))
    });
    narrow(&mut entries, |entry| {
        graph.packages[entry.package].default_run.as_ref() == Some(&entry.name)
    });
    match (entries.len(), name) {
        (1, _) => Ok(entries.remove(0)),
        (_, Some(name)) => {
            bail!("several packages have a {kind} `{name}`\nhelp: choose the package with -p")
        }
        (_, None) => bail!(
            "the project has several programs\nhelp: choose one with {flag}: {}",
            listed(&names(&entries))
        ),
    }
}

pub(super) fn of_source(graph: &CrateGraph, name: &str, source: &Path) -> Result<Entry> {
    let source = std::path::absolute(source)?;
    let around = graph.member_around(&source);
    let members = || (0..graph.packages.len()).filter(|&index| graph.packages[index].is_member);
    let listed = |index: usize, is_it: &dyn Fn(&Path) -> bool| {
        let Package { binaries, examples, library, .. } = &*graph.packages[index];
        let target =
            binaries.iter().chain(examples).chain(library).find(|target| is_it(&target.source))?;
        Some(Entry::new(graph, index, target))
    };
    let real = real_path(&source);
    let is_same_file =
        |path: &Path| path.file_name() == real.file_name() && real_path(path) == real;
    let is_spelt_oddly = around.is_none() || real != source;
    let entry =
        around.and_then(|index| listed(index, &|path| path.as_os_str() == source.as_os_str()));
    let entry = entry.or_else(|| {
        members().filter(|_| is_spelt_oddly).find_map(|index| listed(index, &is_same_file))
    });
    if let Some(entry) = entry {
        return Ok(entry);
    }
    let index =
        around.with_context(|| format!("{} is in no package of the workspace", shown(&source)))?;
    let edition = graph.packages[index].edition;
    let target = CargoTarget {
        name: name.to_owned(),
        source,
        edition,
        is_proc_macro: false,
        required_features: Vec::new(),
    };
    Ok(Entry::new(graph, index, &target))
}

/// Keeps the entries that `fits`, if any does.
fn narrow(entries: &mut Vec<Entry>, fits: impl Fn(&Entry) -> bool) {
    if entries.iter().any(&fits) {
        entries.retain(fits);
    }
}

fn listed(names: &[String]) -> String {
    const MOST: usize = 12;
    let more = if names.len() > MOST { ", ..." } else { "" };
    format!("{}{more}", names[..names.len().min(MOST)].join(", "))
}
