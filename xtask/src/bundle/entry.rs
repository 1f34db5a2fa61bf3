//! Chooses the program to bundle.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::Project;
use super::cargo::{Target, real_path};
use crate::files::shown;

/// The root file of a program, in the package whose dependencies it may use.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub name: String,
    pub source: PathBuf,
    pub(super) package: usize,
    pub(super) target: Target,
}

impl Entry {
    fn new(package: usize, target: &Target) -> Self {
        Self {
            name: target.name.clone(),
            source: target.source.clone(),
            package,
            target: target.clone(),
        }
    }
}

impl Project {
    /// The binary called `name`; else the one that `folder` points to, or the only one.
    pub(crate) fn binary(&self, name: Option<&str>, folder: &Path) -> Result<Entry> {
        let workspace = self.workspace();
        let members =
            workspace.packages.iter().enumerate().filter(|(_, package)| package.is_member);
        let mut entries: Vec<Entry> = members
            .flat_map(|(index, package)| {
                package.binaries.iter().map(move |target| Entry::new(index, target))
            })
            .collect();
        let names =
            |entries: &[Entry]| entries.iter().map(|entry| entry.name.clone()).collect::<Vec<_>>();
        if entries.is_empty() {
            bail!(
                "{} has no binary to bundle\nhelp: write the solution in src/main.rs or src/bin/",
                shown(&workspace.manifest)
            );
        }
        if let Some(name) = name {
            let all = names(&entries);
            entries.retain(|entry| entry.name == name);
            if entries.is_empty() {
                let nearest = crate::names::nearest(name, all.iter().map(String::as_str), 3);
                bail!("there is no binary `{name}`\nhelp: the nearest names are {nearest}");
            }
        }

        let package = workspace
            .member_around(folder)
            .or_else(|| workspace.member_around(&workspace.manifest));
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
            workspace.packages[entry.package].default_run.as_ref() == Some(&entry.name)
        });
        match (entries.len(), name) {
            (1, _) => Ok(entries.remove(0)),
            (_, Some(name)) => bail!(
                "several packages have a binary `{name}`\nhelp: give that package's own Cargo.toml to --manifest-path"
            ),
            (_, None) => bail!(
                "the project has several binaries\nhelp: choose one with --bin: {}",
                listed(&names(&entries))
            ),
        }
    }

    /// Any file as a program of the package that it lies in, listed in the manifest or not.
    pub(crate) fn program(&self, name: &str, source: &Path) -> Result<Entry> {
        let workspace = self.workspace();
        let source = std::path::absolute(source)?;
        let index = workspace
            .member_around(&source)
            .with_context(|| format!("{} is in no package of the workspace", shown(&source)))?;
        let package = &workspace.packages[index];
        if let Some(listed) =
            package.binaries.iter().find(|binary| binary.source.as_os_str() == source.as_os_str())
        {
            return Ok(Entry::new(index, listed));
        }
        let target = Target {
            name: name.to_owned(),
            source,
            edition: package.edition,
            is_proc_macro: false,
            required_features: Vec::new(),
        };
        Ok(Entry::new(index, &target))
    }

    /// The folders of the local packages that `entry` may use, its own left out.
    pub(crate) fn library_folders(&self, entry: &Entry) -> Vec<PathBuf> {
        let workspace = self.workspace();
        let others =
            workspace.closure(entry.package).into_iter().filter(|&index| index != entry.package);
        let local =
            others.map(|index| &workspace.packages[index]).filter(|package| package.is_local);
        local.map(|package| package.folder.clone()).collect()
    }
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
