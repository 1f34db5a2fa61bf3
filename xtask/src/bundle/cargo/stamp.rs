//! Tells whether anything has changed that Cargo's description of a workspace depends on.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::package::Package;
use crate::common::cache::digest;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Stamp {
    observed: BTreeSet<Observed>,
    /// None if a manifest changed while Cargo was reading: then the answer is never current.
    pub digest: Option<String>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Observed {
    Contents(PathBuf),
    Exists(PathBuf),
    /// The environment's settings for Cargo.
    Variables,
    /// The files in a folder, and its subfolders that hold a `main.rs`.
    Binaries(PathBuf),
    /// The packages that a glob of members may match.
    Packages(PathBuf, String),
}

impl Stamp {
    pub fn take(
        configuration: &[PathBuf],
        root: &Path,
        packages: &[Arc<Package>],
        asked_at: SystemTime,
    ) -> Self {
        let mut observed = BTreeSet::from([Observed::Contents(root.join("Cargo.lock"))]);
        observed.insert(Observed::Variables);
        observed.extend(configuration.iter().cloned().map(Observed::Contents));
        observed.extend(
            member_globs(root).into_iter().map(|glob| Observed::Packages(root.to_owned(), glob)),
        );
        let mut manifests = BTreeSet::new();
        for package in packages {
            let folder = &package.folder;
            if !package.is_local {
                observed.insert(Observed::Exists(folder.clone()));
                continue;
            }
            // A package inherits from the workspace above it, which need not be this one.
            manifests.extend(folder.ancestors().map(|above| above.join("Cargo.toml")));
            observed.extend(
                ["build.rs", "src/lib.rs", "src/main.rs"]
                    .map(|name| Observed::Exists(folder.join(name))),
            );
            observed
                .extend(["src/bin", "examples"].map(|name| Observed::Binaries(folder.join(name))));
        }
        observed.extend(manifests.iter().cloned().map(Observed::Contents));
        let digest = digest(observed.iter().map(Observed::observe));
        let modified = manifests.iter().filter_map(|path| path.metadata().ok()?.modified().ok());
        let during = asked_at..=SystemTime::now();
        let is_settled = !modified.into_iter().any(|time| during.contains(&time));
        Self { observed, digest: is_settled.then_some(digest) }
    }

    pub fn is_current(&self) -> bool {
        self.digest == Some(digest(self.observed.iter().map(Observed::observe)))
    }
}

impl Observed {
    fn observe(&self) -> Vec<u8> {
        let paths: Vec<PathBuf> = match self {
            Self::Contents(path) => return fs::read(path).unwrap_or_default(),
            Self::Exists(path) => return vec![u8::from(path.exists())],
            Self::Variables => return digest(super::settings::variables()).into_bytes(),
            Self::Binaries(folder) => {
                let is_binary = |path: &PathBuf| {
                    path.extension() == Some("rs".as_ref()) || path.join("main.rs").exists()
                };
                entries(folder).into_iter().filter(is_binary).collect()
            }
            Self::Packages(root, glob) => {
                let step = |folders: Vec<PathBuf>, part: &str| match part.contains(WILDCARDS) {
                    true => folders.iter().flat_map(|folder| entries(folder)).collect(),
                    false => folders.iter().map(|folder| folder.join(part)).collect(),
                };
                let folders = glob.split('/').fold(vec![root.clone()], step);
                folders.into_iter().filter(|folder| folder.join("Cargo.toml").exists()).collect()
            }
        };
        digest(paths.iter().map(|path| path.as_os_str().as_encoded_bytes())).into_bytes()
    }
}

const WILDCARDS: [char; 3] = ['*', '?', '['];

fn member_globs(root: &Path) -> Vec<String> {
    let manifest = fs::read_to_string(root.join("Cargo.toml")).unwrap_or_default();
    let manifest: toml_edit::DocumentMut = manifest.parse().unwrap_or_default();
    let members =
        manifest.get("workspace").and_then(|workspace| workspace.get("members")?.as_array());
    let members = members.into_iter().flatten().filter_map(|member| member.as_str());
    members.filter(|member| member.contains(WILDCARDS)).map(str::to_owned).collect()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
