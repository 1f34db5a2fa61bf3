//! What a compile has read, by rustc's own account.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use serde::{Deserialize, Serialize};

use crate::common::cache::digest;

/// Files and environment variables, each with a digest of what it held.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct InputFiles {
    files: Vec<(PathBuf, String)>,
    variables: Vec<(String, String)>,
}

impl InputFiles {
    /// Reads the `dep-info` file of a compile that ran in `folder`.
    pub(crate) fn read(file: &Path, folder: &Path) -> Self {
        let mut inputs = Self::default();
        for line in fs::read_to_string(file).unwrap_or_default().lines() {
            if let Some(setting) = line.strip_prefix("# env-dep:") {
                let name = setting.split('=').next().unwrap_or_default();
                // Cargo sets its own anew for each crate.
                let own = (!name.starts_with("CARGO")).then(|| (name.to_owned(), variable(name)));
                inputs.variables.extend(own);
            } else if let Some(name) = line.strip_suffix(':') {
                let path = folder.join(name.replace("\\ ", " "));
                inputs.files.push((path.clone(), contents(&path)));
            }
        }
        inputs
    }

    pub(crate) fn of<'a>(files: impl Iterator<Item = &'a Path>) -> Self {
        let files = files.map(|path| (path.to_owned(), contents(path))).collect();
        Self { files, variables: Vec::new() }
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|(path, _)| path.as_path())
    }

    pub(crate) fn is_current(&self) -> bool {
        self.variables.iter().all(|(name, known)| variable(name) == *known)
            && self.files.iter().all(|(path, known)| contents(path) == *known)
    }

    /// Whether a file was saved since `time`, so that a compile from then may have seen another text.
    pub(crate) fn is_newer_than(&self, time: SystemTime) -> bool {
        let mut saved = self.files().filter_map(|path| path.metadata().ok()?.modified().ok());
        saved.any(|saved| (time..=SystemTime::now()).contains(&saved))
    }
}

fn contents(path: &Path) -> String {
    digest(fs::read(path))
}

fn variable(name: &str) -> String {
    digest(env::var_os(name).map(|value| value.into_encoded_bytes()))
}
