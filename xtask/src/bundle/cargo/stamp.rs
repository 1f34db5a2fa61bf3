//! Tells whether anything has changed that Cargo's description of a workspace depends on.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Package;
use crate::cache::digest;

#[derive(Serialize, Deserialize)]
pub(super) struct Stamp {
    probes: BTreeSet<Probe>,
    /// None if a manifest changed while Cargo was reading: then the answer is never current.
    pub digest: Option<String>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Probe {
    Contents(PathBuf),
    Exists(PathBuf),
    /// The files in a folder, and its subfolders that hold a `main.rs`.
    Binaries(PathBuf),
    /// A folder's subfolders that hold a manifest: a glob may make them members.
    Packages(PathBuf),
}

impl Stamp {
    pub fn take(
        manifest: &Path,
        root: &Path,
        packages: &[Arc<Package>],
        asked_at: SystemTime,
    ) -> Self {
        let mut probes = BTreeSet::from([Probe::Contents(root.join("Cargo.lock"))]);
        let home = std::env::var_os("CARGO_HOME").map(PathBuf::from);
        let configs = manifest.ancestors().skip(1).map(|folder| folder.join(".cargo")).chain(home);
        for folder in configs {
            probes.extend(["config.toml", "config"].map(|name| Probe::Contents(folder.join(name))));
        }
        let mut manifests = BTreeSet::new();
        for package in packages {
            let folder = &package.folder;
            if !package.is_local {
                probes.insert(Probe::Exists(folder.clone()));
                continue;
            }
            // A package inherits from the workspace above it, which need not be this one.
            manifests.extend(folder.ancestors().map(|above| above.join("Cargo.toml")));
            probes.extend(
                ["build.rs", "src/lib.rs", "src/main.rs"]
                    .map(|name| Probe::Exists(folder.join(name))),
            );
            probes.insert(Probe::Binaries(folder.join("src/bin")));
            let between = folder.ancestors().skip(1).take_while(|above| above.starts_with(root));
            probes.extend(between.map(|above| Probe::Packages(above.to_owned())));
        }
        probes.extend(manifests.iter().cloned().map(Probe::Contents));
        let digest = digest(probes.iter().map(Probe::observe));
        let modified = manifests.iter().filter_map(|path| path.metadata().ok()?.modified().ok());
        let during = asked_at..=SystemTime::now();
        let is_settled = !modified.into_iter().any(|time| during.contains(&time));
        Self { probes, digest: is_settled.then_some(digest) }
    }

    pub fn is_current(&self) -> bool {
        self.digest == Some(digest(self.probes.iter().map(Probe::observe)))
    }
}

impl Probe {
    fn observe(&self) -> Vec<u8> {
        match self {
            Self::Contents(path) => fs::read(path).unwrap_or_default(),
            Self::Exists(path) => vec![u8::from(path.exists())],
            Self::Binaries(folder) => listing(folder, |path| {
                path.extension() == Some("rs".as_ref()) || path.join("main.rs").exists()
            }),
            Self::Packages(folder) => listing(folder, |path| path.join("Cargo.toml").exists()),
        }
    }
}

fn listing(folder: &Path, counts: impl Fn(&Path) -> bool) -> Vec<u8> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names: BTreeSet<_> =
        entries.filter(|entry| counts(&entry.path())).map(|entry| entry.file_name()).collect();
    names.iter().flat_map(|name| [name.as_encoded_bytes(), b"/"].concat()).collect()
}
