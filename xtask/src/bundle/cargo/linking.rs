//! Builds the crates that a judge provides, in the judge's own versions.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use toml_edit::{Array, DocumentMut, InlineTable, value};

use super::artifacts::Artifact;
use super::graph::CrateGraph;
use super::package::Package;
use super::process::{cargo, output};
use crate::bundle::rustc::Rustc;
use crate::bundle::syntax::Name;
use crate::common::cache::digest;
use crate::common::config::judge::ProvidedCrate;
use crate::common::files::write_atomically;

/// A dependency, as a manifest would state it.
#[derive(Clone, Debug)]
pub(in crate::bundle) struct Requirement {
    package: String,
    version: String,
    /// Its folder, if it is in no registry.
    folder: Option<PathBuf>,
    features: Vec<String>,
    has_default_features: bool,
}

#[derive(Serialize, Deserialize)]
struct Linked {
    flags: Vec<String>,
    files: Vec<PathBuf>,
}

impl Requirement {
    pub fn of_judge(listed: &ProvidedCrate) -> Self {
        let features = listed.features.iter().map(|&it| it.to_owned()).collect();
        Self {
            package: listed.name.to_owned(),
            version: listed.version.to_owned(),
            folder: None,
            features,
            has_default_features: true,
        }
    }

    /// The project's own copy, for a crate that the judge is said to have.
    pub fn of_package(package: &Package, features: &[String]) -> Self {
        Self {
            package: package.name.clone(),
            version: format!("={}", package.version),
            folder: (!package.is_from_registry()).then(|| package.folder.clone()),
            features: features.to_vec(),
            has_default_features: false,
        }
    }

    fn to_toml(&self) -> InlineTable {
        let mut table = InlineTable::new();
        table.insert("package", self.package.as_str().into());
        table.insert("version", self.version.as_str().into());
        table.extend(self.folder.iter().map(|folder| ("path", folder.display().to_string())));
        table.insert("features", Array::from_iter(&self.features).into());
        table.insert("default-features", self.has_default_features.into());
        table
    }
}

impl CrateGraph {
    /// The flags with which rustc finds `named`. Those of their own dependencies that are among
    /// `listed` get the judge's versions too.
    pub fn link(
        &self,
        named: &[&(Name, Requirement)],
        listed: &[ProvidedCrate],
        rustc: &Rustc,
    ) -> Result<Vec<String>> {
        if named.is_empty() {
            return Ok(Vec::new());
        }
        let manifest = self.manifest_for(named, listed).to_string();
        let folders = named.iter().filter_map(|(_, it)| it.folder.as_deref()).map(folder_digest);
        let key = digest(folders.chain([manifest.clone(), rustc.identity.clone()]));
        let known = self.cache().load::<Linked>("judge-crates", &key);
        if let Some(linked) = known.filter(|linked| linked.files.iter().all(|file| file.is_file()))
        {
            return Ok(linked.flags);
        }

        let folder = self.builds_dir().join("judge-crates").join(&key);
        write_atomically(&folder.join("Cargo.toml"), manifest.as_bytes())?;
        write_atomically(&folder.join("lib.rs"), b"")?;
        // The versions that the project has locked are the ones that are on this machine already.
        if let Ok(lock) = fs::read(self.root.join("Cargo.lock")) {
            write_atomically(&folder.join("Cargo.lock"), &lock)?;
        }
        let build = |flags: &[&str]| {
            let mut command = cargo("build", &folder.join("Cargo.toml"));
            command.current_dir(&self.root).env("RUSTC", &rustc.program).args(flags);
            command
                .args(["--release", "--message-format", "json-render-diagnostics", "--target-dir"])
                .arg(self.builds_dir());
            output(&mut command, "build the judge's crates, once")
        };
        let messages = build(&["--offline"])
            .or_else(|_| build(&[]))
            .context("cannot build the crates that the judge provides")?;
        let libraries = Artifact::libraries(&messages);
        let mut linked = Linked {
            flags: Artifact::search_flags(libraries.iter().map(|it| it.1.as_path())).collect(),
            files: Vec::new(),
        };
        for (name, requirement) in named {
            let own = libraries.iter().filter(|(it, _)| it.target.name.replace('-', "_") == *name);
            let version = requirement.version.trim_start_matches(['=', '^', '~', ' ']);
            let is_version =
                |id: &str| id.rsplit(['@', '#']).next().is_some_and(|it| it.starts_with(version));
            let (_, file) = own
                .max_by_key(|(it, _)| (is_version(&it.package_id), it.is_optimised()))
                .with_context(|| {
                    format!("the judge's `{}` has no library `{name}`", requirement.package)
                })?;
            linked.flags.push(format!("--extern={name}={}", file.display()));
            linked.files.push(file.clone());
        }
        // A local crate may change and keep its file's name.
        linked.flags.push(format!("-Cmetadata={key}"));
        self.cache().store("judge-crates", &key, &linked);
        Ok(linked.flags)
    }

    fn manifest_for(
        &self,
        named: &[&(Name, Requirement)],
        listed: &[ProvidedCrate],
    ) -> DocumentMut {
        const START: &str = "[package]\nname = 'judge-crates'\nversion = '0.0.0'\nedition = '2021'\n[lib]\npath = 'lib.rs'\n[workspace]\n[dependencies]\n";
        let mut manifest: DocumentMut = START.parse().unwrap_or_default();
        let is_named = |name: &str| named.iter().any(|(_, it)| it.package == name);
        let roots = (0..self.packages.len()).filter(|&index| is_named(&self.packages[index].name));
        let below =
            self.closure_within(roots, |_| true).into_iter().map(|index| &self.packages[index]);
        let below = below.filter(|package| !is_named(&package.name)).filter_map(|package| {
            listed
                .iter()
                .find(|it| it.name == package.name && package.is_compatible_with(it.version))
        });
        let below: Vec<Requirement> = below.map(Requirement::of_judge).collect();
        for requirement in named.iter().map(|(_, it)| it).chain(&below) {
            manifest["dependencies"][&requirement.package] = value(requirement.to_toml());
        }
        manifest
    }
}

/// A digest of a package's files, without what Cargo and git keep there.
fn folder_digest(folder: &Path) -> String {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths.retain(|path| {
        !["target", ".git", "Cargo.lock"].iter().any(|name| path.ends_with(name))
            && !path.join("Cargo.toml").exists()
    });
    let contents = |path: &PathBuf| {
        if path.is_dir() {
            folder_digest(path).into_bytes()
        } else {
            fs::read(path).unwrap_or_default()
        }
    };
    digest(
        paths
            .iter()
            .flat_map(|path| [path.as_os_str().as_encoded_bytes().to_vec(), contents(path)]),
    )
}
