//! The crates that Cargo says it has compiled.

use std::collections::BTreeSet;
use std::env::consts::{DLL_EXTENSION, DLL_PREFIX};
use std::path::{Path, PathBuf};

use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Artifact {
    pub package_id: String,
    pub target: ArtifactTarget,
    pub features: Vec<String>,
    filenames: Vec<PathBuf>,
    profile: Profile,
}

#[derive(Deserialize)]
struct Profile {
    opt_level: String,
}

#[derive(Deserialize)]
pub(super) struct ArtifactTarget {
    pub name: String,
    kind: Vec<String>,
}

impl Artifact {
    /// The libraries among Cargo's `messages`, each with the file to link.
    pub fn libraries(messages: &str) -> Vec<(Self, PathBuf)> {
        let artifacts = messages.lines().filter_map(|line| serde_json::from_str::<Self>(line).ok());
        let library = |artifact: Self| {
            let is = |kind: &str| artifact.target.kind.iter().any(|it| it == kind);
            let linked = match is("proc-macro") {
                true => DLL_EXTENSION,
                false => (is("lib") || is("rlib")).then_some("rlib")?,
            };
            let file = artifact.filenames.iter().find(|it| it.extension() == Some(linked.as_ref()));
            let file = file?.clone();
            Some((artifact, file))
        };
        artifacts.filter_map(library).collect()
    }

    /// A crate that a procedural macro uses too is built a second time, unoptimised.
    pub fn is_optimised(&self) -> bool {
        self.profile.opt_level != "0"
    }

    /// The compiler's other output with that extension. Cargo moves some files, but not the metadata.
    pub fn sibling(&self, extension: &str) -> PathBuf {
        let with =
            |wanted: &str| self.filenames.iter().find(|it| it.extension() == Some(wanted.as_ref()));
        let library = with("rmeta").or(with("rlib")).map(|file| (file, "lib"));
        let Some((file, prefix)) = library.or(with(DLL_EXTENSION).map(|it| (it, DLL_PREFIX)))
        else {
            return PathBuf::new();
        };
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        file.with_file_name(format!("{}.{extension}", stem.strip_prefix(prefix).unwrap_or(&stem)))
    }

    /// The flags with which rustc finds what the libraries in `files` depend on.
    pub fn search_flags<'a>(files: impl Iterator<Item = &'a Path>) -> impl Iterator<Item = String> {
        let folders: BTreeSet<&Path> = files.filter_map(Path::parent).collect();
        folders.into_iter().map(|folder| format!("-Ldependency={}", folder.display()))
    }
}
