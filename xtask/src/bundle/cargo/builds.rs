//! The questions about one build that `cargo metadata` does not answer.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::graph::{Build, CrateGraph};
use super::package::{Features, Package};
use super::process::{CargoOutput, cargo, output, run};
use crate::bundle::rustc::Rustc;
use crate::common::cache::digest;

/// The features of each package that goes into a program.
pub(in crate::bundle) type Enabled = HashMap<usize, Vec<String>>;

/// What a build script told Cargo.
#[derive(Serialize, Deserialize)]
pub(in crate::bundle) struct BuildOutput {
    package_id: String,
    pub cfgs: Vec<String>,
    pub env: Vec<(String, String)>,
    pub linked_libs: Vec<String>,
    pub out_dir: String,
}

/// What it takes to compile a crate of procedural macros as Cargo does.
#[derive(Serialize, Deserialize)]
pub(in crate::bundle) struct Ingredients {
    pub flags: Vec<String>,
    pub variables: Vec<(String, String)>,
    /// It changes with the crate's sources, and with those of all that it depends on.
    pub digest: String,
    files: Vec<PathBuf>,
}

/// A crate that Cargo has compiled.
#[derive(Deserialize)]
pub(super) struct Artifact {
    pub package_id: String,
    pub target: ArtifactTarget,
    features: Vec<String>,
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
            let is_linked = |file: &&PathBuf| {
                file.extension()
                    .is_some_and(|it| it == "rlib" || it == std::env::consts::DLL_EXTENSION)
            };
            let is_library = artifact
                .target
                .kind
                .iter()
                .any(|kind| matches!(kind.as_str(), "lib" | "rlib" | "proc-macro"));
            let file = artifact.filenames.iter().find(is_linked).filter(|_| is_library)?.clone();
            Some((artifact, file))
        };
        artifacts.filter_map(library).collect()
    }

    /// A crate that a procedural macro uses too is built a second time, unoptimised.
    pub fn is_optimised(&self) -> bool {
        self.profile.opt_level != "0"
    }

    /// The flags with which rustc finds what `libraries` depend on.
    pub fn search_flags(libraries: &[(Self, PathBuf)]) -> impl Iterator<Item = String> {
        let folders: BTreeSet<&Path> =
            libraries.iter().filter_map(|(_, file)| file.parent()).collect();
        folders.into_iter().map(|folder| format!("-Ldependency={}", folder.display()))
    }
}

impl CrateGraph {
    /// The packages that go into `build`, with the features of each. `cargo metadata` merges in the
    /// features that tests and other members ask for; `cargo tree` does not.
    pub fn enabled(&self, build: &Build) -> Result<Enabled> {
        let is_proc_macro =
            |index: usize| self.packages[index].library.as_ref().is_some_and(|it| it.is_proc_macro);
        let closure = self.closure_within(self.roots(build), |_| true);
        if closure.iter().all(|&index| self.packages[index].features.is_empty()) {
            return Ok(closure.into_iter().map(|index| (index, Vec::new())).collect());
        }
        let root = &self.packages[build.user];
        let tree: String = self.remembered(
            "features",
            &format!("{build:?}"),
            |_| true,
            || {
                let edges = if build.has_dev_dependencies {
                    "normal,dev,no-proc-macro"
                } else {
                    "normal,no-proc-macro"
                };
                let mut command = cargo("tree", &root.folder.join("Cargo.toml"));
                command
                    .args(["--package", &root.id, "--edges", edges])
                    .args(build.features.flags());
                output(
                    command.args(["--prefix", "none", "--format", "{f} {p}"]),
                    "resolve features",
                )
            },
        )?;
        let mut enabled = Enabled::new();
        for (list, label) in tree.lines().filter_map(|line| line.split_once(' ')) {
            let matching = closure.iter().filter(|&&index| self.packages[index].has_label(label));
            let list: Vec<String> = list.split_terminator(',').map(str::to_owned).collect();
            enabled.extend(matching.map(|&index| (index, list.clone())));
        }
        enabled.extend(
            closure
                .into_iter()
                .filter(|&index| is_proc_macro(index))
                .map(|index| (index, Vec::new())),
        );
        Ok(enabled)
    }

    /// Runs the build script of the package `index`, as `cargo run --release` would.
    pub fn build_output(
        &self,
        build: &Build,
        index: usize,
        features: &[String],
        rustc: &Rustc,
    ) -> Result<BuildOutput> {
        let package = &self.packages[index];
        // Only Cargo knows what one's own build script reads.
        let is_current =
            |output: &BuildOutput| !package.is_local && Path::new(&output.out_dir).is_dir();
        self.remembered(
            "build-scripts",
            &format!("{build:?} {} {}", package.id, rustc.identity),
            is_current,
            || {
                // The script has run even if the code after it fails to compile.
                let said = self.compile("check", build, package, features, "run a build script")?;
                script_output(&said.stdout, package).with_context(|| {
                    format!(
                        "the build script of `{}` failed: {}",
                        package.name,
                        said.complaint.unwrap_or_default()
                    )
                })
            },
        )
    }

    /// Builds the package `index`, which has procedural macros, and tells how that was done.
    pub fn ingredients(&self, build: &Build, index: usize, rustc: &Rustc) -> Result<Ingredients> {
        let package = &self.packages[index];
        let closure = self.closure(index).into_iter().map(|index| &self.packages[index]);
        let sources = digest(
            closure.map(|it| if it.is_local { folder_digest(&it.folder) } else { it.id.clone() }),
        );
        let is_current =
            |ingredients: &Ingredients| ingredients.files.iter().all(|file| file.is_file());
        self.remembered(
            "proc-macros",
            &format!("{build:?} {sources} {}", rustc.identity),
            is_current,
            || {
                let said = self.compile(
                    "build",
                    build,
                    package,
                    &package.resolved_features,
                    "build procedural macros",
                )?;
                let libraries = Artifact::libraries(&said.stdout);
                let built = |package: &Package| {
                    libraries.iter().rfind(|(it, _)| it.package_id == package.id)
                };
                let (own, _) = built(package).with_context(|| {
                    format!(
                        "`{}` does not compile: {}",
                        package.name,
                        said.complaint.unwrap_or_default()
                    )
                })?;
                let linked = package
                    .dependencies
                    .iter()
                    .filter_map(|(name, index)| Some((name, &built(&self.packages[*index])?.1)));
                let script = script_output(&said.stdout, package);
                let options = own.features.iter().map(|feature| format!("feature={feature:?}"));
                let options = options.chain(script.iter().flat_map(|script| script.cfgs.clone()));
                let flags: Vec<String> = (linked
                    .clone()
                    .map(|(name, file)| format!("--extern={name}={}", file.display())))
                .chain(options.map(|option| format!("--cfg={option}")))
                .chain(Artifact::search_flags(&libraries))
                .collect();
                let mut variables = package.variables();
                variables.extend(
                    script.into_iter().flat_map(|it| {
                        it.env.into_iter().chain([("OUT_DIR".to_owned(), it.out_dir)])
                    }),
                );
                let files = linked.map(|(_, file)| file.clone()).collect();
                Ok(Ingredients {
                    digest: digest(flags.iter().chain([&sources])),
                    flags,
                    variables,
                    files,
                })
            },
        )
    }

    /// Compiles `package` as a part of `build`. A target folder of its own keeps this from undoing
    /// the user's builds.
    fn compile(
        &self,
        subcommand: &str,
        build: &Build,
        package: &Package,
        features: &[String],
        purpose: &str,
    ) -> Result<CargoOutput> {
        let user = &self.packages[build.user];
        let mut command = cargo(subcommand, &user.folder.join("Cargo.toml"));
        command.args(["--release", "--keep-going", "--package", &package.id]);
        command
            .args(["--message-format", "json-render-diagnostics", "--target-dir"])
            .arg(self.builds_dir());
        // Only a member's features can be named; any other package gets its own from its user.
        if package.is_member {
            command
                .args(Features { names: features.to_vec(), all: false, no_default: true }.flags());
        } else if !build.features.flags().is_empty() {
            command.args(["--package", &user.id]).args(build.features.flags());
        }
        run(&mut command, purpose)
    }

    pub(super) fn builds_dir(&self) -> PathBuf {
        self.target_dir.join("pasteup-check")
    }

    /// What `ask` answered when the manifests were as they are now, if that `is_current`.
    pub(super) fn remembered<T: Serialize + serde::de::DeserializeOwned>(
        &self,
        kind: &str,
        question: &str,
        is_current: impl Fn(&T) -> bool,
        ask: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let Some(stamp) = &self.stamp.digest else { return ask() };
        // Projects with equal manifests may share a target folder.
        let key = digest([stamp.as_str(), &self.manifest.to_string_lossy(), question]);
        let known = self.cache().get(kind, &key).and_then(|text| serde_json::from_str(&text).ok());
        if let Some(answer) = known.filter(is_current) {
            return Ok(answer);
        }
        let answer = ask()?;
        self.cache().put(kind, &key, &serde_json::to_string(&answer)?);
        Ok(answer)
    }
}

fn script_output(messages: &str, package: &Package) -> Option<BuildOutput> {
    let outputs =
        messages.lines().filter_map(|line| serde_json::from_str::<BuildOutput>(line).ok());
    outputs.rev().find(|output| output.package_id == package.id)
}

/// A digest of a package's files, without what Cargo and git keep there.
pub(super) fn folder_digest(folder: &Path) -> String {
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
