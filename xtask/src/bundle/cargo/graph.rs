//! A workspace with all that it depends on.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::package::{CargoTarget, Features, Package};
use super::stamp::Stamp;
use crate::common::cache::Cache;

#[derive(Serialize, Deserialize)]
pub(in crate::bundle) struct CrateGraph {
    /// The manifest and the features that it was asked for by.
    pub manifest: PathBuf,
    pub features: Features,
    pub root: PathBuf,
    pub target_dir: PathBuf,
    pub packages: Vec<Arc<Package>>,
    /// The targets whose dependencies it has: this machine's, and perhaps a judge's.
    pub platforms: Vec<String>,
    /// What `[env]` sets in Cargo's configuration.
    pub variables: Vec<(String, String)>,
    /// There is no manifest, and its one package is a folder with a source file.
    pub is_lone_file: bool,
    pub(super) stamp: Stamp,
    /// Each member's index, by its folder.
    #[serde(skip)]
    pub(super) members: OnceLock<HashMap<PathBuf, usize>>,
}

/// All that decides which packages and features go into a program.
#[derive(Debug)]
pub(in crate::bundle) struct Build {
    pub user: usize,
    pub features: Features,
    pub has_dev_dependencies: bool,
}

impl CrateGraph {
    /// Whether Cargo would still give this answer.
    pub fn is_current(&self) -> bool {
        self.is_lone_file || self.stamp.is_current()
    }

    pub fn cache(&self) -> Cache {
        Cache::in_target(&self.target_dir)
    }

    /// Where Cargo builds for pasteup, apart from the user's own builds.
    pub(super) fn builds_dir(&self) -> PathBuf {
        self.target_dir.join("pasteup-check")
    }

    /// The crates that `target` of the package `user` may name.
    pub fn edges(
        &self,
        user: usize,
        target: &CargoTarget,
        is_example: bool,
    ) -> Vec<(String, usize)> {
        let package = &self.packages[user];
        let for_examples = package.dev_dependencies.iter().filter(|_| is_example);
        let own = package.library.as_ref().filter(|own| own.source != target.source);
        let own = own.map(|own| (own.name.replace('-', "_"), user));
        package.dependencies.iter().chain(for_examples).cloned().chain(own).collect()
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

    /// The packages from which all others of `build` are reached, its own package last.
    pub fn roots(&self, build: &Build) -> impl Iterator<Item = usize> {
        let for_examples = self.packages[build.user]
            .dev_dependencies
            .iter()
            .filter(|_| build.has_dev_dependencies);
        for_examples.map(|(_, index)| *index).chain([build.user]).collect::<Vec<_>>().into_iter()
    }

    /// `package` and all that it may depend on, each after its own dependencies.
    pub fn closure(&self, package: usize) -> Vec<usize> {
        self.closure_within([package].into_iter(), |_| true)
    }

    /// As [`Self::closure`], from several packages, and through those alone that are `wanted`.
    pub fn closure_within(
        &self,
        roots: impl Iterator<Item = usize>,
        wanted: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let mut order = Vec::new();
        let mut is_seen = vec![false; self.packages.len()];
        let mut stack: Vec<(usize, bool)> = roots.map(|root| (root, false)).collect();
        stack.reverse();
        while let Some((index, is_ready)) = stack.pop() {
            if is_ready {
                order.push(index);
            } else if wanted(index) && !std::mem::replace(&mut is_seen[index], true) {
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
pub(in crate::bundle) fn real_path(path: &Path) -> PathBuf {
    crate::common::files::real_path(path).unwrap_or_else(|_| path.to_owned())
}
