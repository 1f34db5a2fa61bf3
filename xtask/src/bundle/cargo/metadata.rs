//! Makes the crate graph from `cargo metadata`, and keeps it until a manifest changes.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::graph::CrateGraph;
use super::package::{About, CargoTarget, Declaration, Features, Package};
use super::process::{cargo, output};
use super::settings::Configuration;
use super::stamp::Stamp;
use crate::bundle::rustc::Rustc;
use crate::common::cache::{Cache, digest};
use crate::common::config::judge::Edition;
use crate::common::files::shown;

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
    features: BTreeMap<String, Vec<String>>,
    dependencies: Vec<Declaration>,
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

#[derive(Default, Deserialize)]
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

impl CrateGraph {
    /// Asks Cargo, unless the answer is in the cache and no manifest has changed since. It has the
    /// dependencies for this machine, and for `platform`.
    pub fn load(
        manifest: &Path,
        features: &Features,
        platform: Option<&str>,
    ) -> Result<(Self, Rustc)> {
        let manifest = std::path::absolute(manifest)?;
        ensure!(
            manifest.is_file(),
            "there is no {}\nhelp: give the path of a project's Cargo.toml",
            shown(&manifest)
        );
        let folder = manifest.parent().unwrap_or(&manifest).to_owned();
        let configuration = Configuration::read(&folder);
        let key = digest([
            env!("CARGO_PKG_VERSION"),
            &manifest.to_string_lossy(),
            &format!("{features:?} {platform:?}"),
        ]);
        // Only Cargo knows where the workspace's root is, so look in each folder that may be.
        let above = folder.ancestors().map(|folder| folder.join("target"));
        let cached = configuration.target_dir().into_iter().chain(above).find_map(|target_dir| {
            Cache::in_target(&target_dir).load("metadata", &key).filter(Self::is_current)
        });
        if let Some(graph) = cached {
            let rustc = Rustc::find(None, &folder, &graph.cache())?;
            return Ok((graph, rustc));
        }
        let rustc = Rustc::ask(None, &folder)?;
        let platforms = [rustc.host.as_str()].into_iter().chain(platform).map(str::to_owned);
        let graph = read(manifest, features, &configuration, platforms.collect())?;
        graph.cache().store("metadata", &key, &graph);
        Ok((graph, rustc))
    }

    /// The graph of a file that is in no Cargo project.
    pub fn of_file(source: &Path, edition: Edition) -> Result<(Self, Rustc)> {
        let source = std::path::absolute(source)?;
        let root = source.parent().unwrap_or(&source).to_owned();
        let name = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let target = CargoTarget {
            name: name.clone(),
            source: source.clone(),
            edition,
            is_proc_macro: false,
            required_features: Vec::new(),
        };
        let package = Package {
            id: name.clone(),
            name,
            version: "0.0.0".to_owned(),
            edition,
            folder: root.clone(),
            is_local: true,
            is_member: true,
            features: BTreeMap::new(),
            declared: Vec::new(),
            has_build_script: false,
            library: None,
            binaries: vec![target],
            examples: Vec::new(),
            default_run: None,
            dependencies: Vec::new(),
            dev_dependencies: Vec::new(),
            about: About::default(),
        };
        let graph = Self {
            manifest: source,
            features: Features::default(),
            target_dir: crate::common::cache::user_cache_folder()?,
            root,
            packages: vec![Arc::new(package)],
            platforms: Vec::new(),
            variables: Vec::new(),
            is_lone_file: true,
            stamp: Stamp::default(),
            members: OnceLock::new(),
        };
        let rustc = Rustc::find(None, &graph.root, &graph.cache())?;
        Ok((graph, rustc))
    }
}

fn read(
    manifest: PathBuf,
    features: &Features,
    configuration: &Configuration,
    platforms: Vec<String>,
) -> Result<CrateGraph> {
    let asked_at = SystemTime::now();
    let mut command = cargo("metadata", &manifest);
    command.args(["--format-version", "1"]);
    command.args(platforms.iter().map(|platform| format!("--filter-platform={platform}")));
    // The graph must have every dependency that a program may turn on; `cargo tree` then narrows it.
    command.args(Features { no_default: false, ..features.clone() }.flags());
    let json = output(&mut command, "resolve the dependencies")?;
    let metadata: Metadata =
        serde_json::from_str(&json).context("cannot read what `cargo metadata` printed")?;
    let indices: HashMap<String, usize> = metadata
        .packages
        .iter()
        .enumerate()
        .map(|(index, package)| (package.id.clone(), index))
        .collect();
    let mut nodes: HashMap<String, ResolvedPackage> =
        metadata.resolve.nodes.into_iter().map(|node| (node.id.clone(), node)).collect();

    let mut packages = Vec::new();
    for raw in metadata.packages {
        let of_kind = |kinds: &'static [&str]| {
            raw.targets
                .iter()
                .filter(move |target| kinds.iter().any(|kind| target.is(kind)))
                .map(RawTarget::target)
        };
        let node = nodes.remove(&raw.id).unwrap_or_default();
        let edges = |is_wanted: fn(&[Option<&str>]) -> bool| {
            let kinds = |edge: &Dependency| {
                is_wanted(&edge.dep_kinds.iter().map(|it| it.kind.as_deref()).collect::<Vec<_>>())
            };
            let wanted = node.deps.iter().filter(|edge| kinds(edge));
            wanted.filter_map(|edge| Some((edge.name.clone(), *indices.get(&edge.pkg)?))).collect()
        };
        packages.push(Arc::new(Package {
            folder: raw.manifest_path.parent().unwrap_or(&raw.manifest_path).to_owned(),
            is_local: raw.source.is_none(),
            is_member: metadata.workspace_members.contains(&raw.id),
            has_build_script: of_kind(&["custom-build"]).next().is_some(),
            library: of_kind(&["lib", "rlib", "dylib", "proc-macro"]).next(),
            binaries: of_kind(&["bin"]).collect(),
            examples: of_kind(&["example"]).collect(),
            dependencies: edges(|kinds| kinds.contains(&None)),
            dev_dependencies: edges(|kinds| kinds.contains(&Some("dev")) && !kinds.contains(&None)),
            features: raw.features,
            declared: raw.dependencies,
            id: raw.id,
            edition: raw.edition,
            name: raw.name,
            version: raw.version,
            default_run: raw.default_run,
            about: raw.about,
        }));
    }
    let root = metadata.workspace_root;
    let stamp = Stamp::take(&configuration.paths, &root, &packages, asked_at);
    Ok(CrateGraph {
        manifest,
        features: features.clone(),
        platforms,
        variables: configuration.variables(),
        is_lone_file: false,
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

    fn target(&self) -> CargoTarget {
        CargoTarget {
            name: self.name.clone(),
            source: self.src_path.clone(),
            edition: self.edition,
            is_proc_macro: self.is("proc-macro"),
            required_features: self.required_features.clone(),
        }
    }
}
