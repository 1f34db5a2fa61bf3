//! Reads `cargo metadata`.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::commands::{cargo, output};
use super::stamp::Stamp;
use super::{About, Package, Target, Workspace};
use crate::profile::Edition;

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<RawPackage>,
    workspace_members: Vec<String>,
    resolve: Resolve,
    workspace_root: PathBuf,
    target_directory: PathBuf,
}

#[derive(Deserialize)]
struct RawPackage {
    id: String,
    name: String,
    version: String,
    edition: Edition,
    source: Option<String>,
    manifest_path: PathBuf,
    targets: Vec<RawTarget>,
    features: HashMap<String, Vec<String>>,
    default_run: Option<String>,
    #[serde(flatten)]
    about: About,
}

#[derive(Deserialize)]
struct RawTarget {
    name: String,
    kind: Vec<String>,
    src_path: PathBuf,
    edition: Edition,
    #[serde(default, rename = "required-features")]
    required_features: Vec<String>,
}

#[derive(Deserialize)]
struct Resolve {
    nodes: Vec<ResolvedPackage>,
}

#[derive(Deserialize)]
struct ResolvedPackage {
    id: String,
    deps: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    pkg: String,
    dep_kinds: Vec<DependencyKind>,
}

#[derive(Deserialize)]
struct DependencyKind {
    /// `dev` or `build`; a normal dependency has none.
    kind: Option<String>,
}

pub(super) fn read(manifest: PathBuf, host: &str) -> Result<Workspace> {
    let asked_at = SystemTime::now();
    let json = output(cargo("metadata", &manifest).args([
        "--format-version",
        "1",
        "--filter-platform",
        host,
    ]))?;
    let metadata: Metadata =
        serde_json::from_str(&json).context("cannot read what `cargo metadata` printed")?;
    let indices: HashMap<String, usize> = metadata
        .packages
        .iter()
        .enumerate()
        .map(|(index, package)| (package.id.clone(), index))
        .collect();
    let mut edges: HashMap<String, Vec<Dependency>> =
        metadata.resolve.nodes.into_iter().map(|node| (node.id, node.deps)).collect();

    let mut packages = Vec::new();
    for raw in metadata.packages {
        let of_kind = |kinds: &'static [&str]| {
            raw.targets
                .iter()
                .filter(move |target| kinds.iter().any(|kind| target.is(kind)))
                .map(RawTarget::target)
        };
        let normal = edges.remove(&raw.id).unwrap_or_default().into_iter();
        let normal =
            normal.filter(|dependency| dependency.dep_kinds.iter().any(|used| used.kind.is_none()));
        packages.push(Arc::new(Package {
            folder: raw.manifest_path.parent().unwrap_or(&raw.manifest_path).to_owned(),
            is_local: raw.source.is_none(),
            is_member: metadata.workspace_members.contains(&raw.id),
            has_features: !raw.features.is_empty(),
            has_build_script: of_kind(&["custom-build"]).next().is_some(),
            library: of_kind(&["lib", "rlib", "dylib", "proc-macro"]).next(),
            binaries: of_kind(&["bin"]).collect(),
            dependencies: normal
                .filter_map(|edge| Some((edge.name, *indices.get(&edge.pkg)?)))
                .collect(),
            id: raw.id,
            edition: raw.edition,
            name: raw.name,
            version: raw.version,
            default_run: raw.default_run,
            about: raw.about,
        }));
    }
    let root = metadata.workspace_root;
    let stamp = Stamp::take(&manifest, &root, &packages, asked_at);
    Ok(Workspace {
        manifest,
        root,
        target_dir: metadata.target_directory,
        packages,
        stamp,
        members: OnceLock::new(),
    })
}

impl RawTarget {
    fn is(&self, kind: &str) -> bool {
        self.kind.iter().any(|own| own == kind)
    }

    fn target(&self) -> Target {
        Target {
            name: self.name.clone(),
            source: self.src_path.clone(),
            edition: self.edition,
            is_proc_macro: self.is("proc-macro"),
            required_features: self.required_features.clone(),
        }
    }
}
