//! What Cargo knows: packages, targets, the features of one binary's build, build scripts' output.

mod commands;
mod metadata;
mod stamp;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

pub(super) use self::commands::BuildOutput;
use self::stamp::Stamp;
use crate::cache::{Cache, digest};
use crate::files::shown;
use crate::profile::Edition;
use crate::rustc::Rustc;

/// A workspace with all that it depends on.
#[derive(Serialize, Deserialize)]
pub(super) struct Workspace {
    /// The manifest that it was asked for by.
    pub manifest: PathBuf,
    pub root: PathBuf,
    pub target_dir: PathBuf,
    pub packages: Vec<Arc<Package>>,
    stamp: Stamp,
    /// Each member's index, by its folder.
    #[serde(skip)]
    members: OnceLock<HashMap<PathBuf, usize>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Package {
    /// How Cargo's `--package` names it.
    pub id: String,
    pub name: String,
    pub version: String,
    pub edition: Edition,
    pub folder: PathBuf,
    /// It comes from a path, not from a registry or from git.
    pub is_local: bool,
    pub is_member: bool,
    pub has_features: bool,
    pub has_build_script: bool,
    pub library: Option<Target>,
    pub binaries: Vec<Target>,
    pub default_run: Option<String>,
    /// Its normal dependencies: the name that its code uses, and the index of the package.
    pub dependencies: Vec<(String, usize)>,
    pub about: About,
}

/// The descriptive keys of a manifest.
#[derive(Serialize, Deserialize)]
pub(super) struct About {
    pub authors: Vec<String>,
    pub license: Option<String>,
    pub license_file: Option<String>,
    description: Option<String>,
    homepage: Option<String>,
    repository: Option<String>,
    readme: Option<String>,
    rust_version: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Target {
    pub name: String,
    pub source: PathBuf,
    pub edition: Edition,
    pub is_proc_macro: bool,
    pub required_features: Vec<String>,
}

impl Workspace {
    /// Asks Cargo, unless the answer is in the cache and no manifest has changed since.
    pub fn load(manifest: &Path) -> Result<(Self, Rustc)> {
        let manifest = std::path::absolute(manifest)?;
        if !manifest.is_file() {
            bail!(
                "there is no {}\nhelp: give the path of a project's Cargo.toml",
                shown(&manifest)
            );
        }
        let target_override = std::env::var_os("CARGO_TARGET_DIR").unwrap_or_default();
        let version = env!("CARGO_PKG_VERSION").as_bytes();
        let key = digest([
            version,
            manifest.as_os_str().as_encoded_bytes(),
            target_override.as_encoded_bytes(),
        ]);
        // Only Cargo knows where the target folder is, so look where it usually is.
        let above = manifest.ancestors().skip(1).map(|folder| folder.join("target"));
        let cached =
            [PathBuf::from(target_override)].into_iter().chain(above).find_map(|target_dir| {
                let text = Cache::in_target(&target_dir).get("metadata", &key)?;
                serde_json::from_str::<Self>(&text).ok().filter(Self::is_current)
            });
        if let Some(workspace) = cached {
            let rustc = Rustc::find(None, &workspace.cache())?;
            return Ok((workspace, rustc));
        }
        let rustc = Rustc::ask(None)?;
        let workspace = metadata::read(manifest, &rustc.host)?;
        if let Ok(text) = serde_json::to_string(&workspace) {
            workspace.cache().put("metadata", &key, &text);
        }
        Ok((workspace, rustc))
    }

    /// Whether Cargo would still give this answer.
    pub fn is_current(&self) -> bool {
        self.stamp.is_current()
    }

    pub fn cache(&self) -> Cache {
        Cache::in_target(&self.target_dir)
    }

    /// The innermost member of the workspace that holds `path`.
    pub fn member_around(&self, path: &Path) -> Option<usize> {
        let by_folder = self.members.get_or_init(|| {
            let members = self.packages.iter().enumerate().filter(|(_, package)| package.is_member);
            members
                .flat_map(|(index, package)| {
                    [(package.folder.clone(), index), (real_path(&package.folder), index)]
                })
                .collect()
        });
        let find = |path: &Path| path.ancestors().find_map(|folder| by_folder.get(folder).copied());
        find(path).or_else(|| find(&real_path(path)))
    }

    /// `package` and all that it may depend on, each after its own dependencies.
    pub fn closure(&self, package: usize) -> Vec<usize> {
        let mut order = Vec::new();
        let mut is_seen = vec![false; self.packages.len()];
        let mut stack = vec![(package, false)];
        while let Some((index, is_ready)) = stack.pop() {
            if is_ready {
                order.push(index);
            } else if !std::mem::replace(&mut is_seen[index], true) {
                stack.push((index, true));
                stack.extend(
                    self.packages[index]
                        .dependencies
                        .iter()
                        .map(|&(_, dependency)| (dependency, false)),
                );
            }
        }
        order
    }
}

/// `path` with its links followed, if it exists.
pub(super) fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

impl Package {
    /// The value of a `CARGO_PKG_` variable.
    pub fn variable(&self, name: &str) -> Option<String> {
        let release = self.version.split('+').next().unwrap_or_default();
        let (numbers, pre_release) = release.split_once('-').unwrap_or((release, ""));
        let number = |index: usize| numbers.split('.').nth(index).map(str::to_owned);
        let about = &self.about;
        let value = match name.strip_prefix("CARGO_PKG_")? {
            "NAME" => Some(self.name.clone()),
            "VERSION" => Some(self.version.clone()),
            "VERSION_MAJOR" => number(0),
            "VERSION_MINOR" => number(1),
            "VERSION_PATCH" => number(2),
            "VERSION_PRE" => Some(pre_release.to_owned()),
            "AUTHORS" => Some(about.authors.join(":")),
            "DESCRIPTION" => about.description.clone(),
            "HOMEPAGE" => about.homepage.clone(),
            "REPOSITORY" => about.repository.clone(),
            "LICENSE" => about.license.clone(),
            "LICENSE_FILE" => about.license_file.clone(),
            "README" => about.readme.clone(),
            "RUST_VERSION" => about.rust_version.clone(),
            _ => return None,
        };
        Some(value.unwrap_or_default())
    }
}
