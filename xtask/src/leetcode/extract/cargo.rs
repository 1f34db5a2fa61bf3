//! The crate that a solution lies in, and the crates that it may name.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::common::cache::{digest, user_cache_folder};
use crate::common::config::judge::{Edition, Judge};
use crate::common::files::{list, real_path, shown};
use crate::common::text::read_text;

/// How a library that has its own copy of the judge's types declares them.
const NODE_TYPES: [&str; 3] = ["struct ListNode", "struct TreeNode", "enum NestedInteger"];

pub(super) struct Crates {
    /// The root file of the solution's crate.
    pub root: PathBuf,
    pub edition: Edition,
    /// What Cargo says of its package, and of its workspace.
    package: Value,
    workspace: Value,
    provided: Vec<&'static str>,
}

/// What a name at the start of a path is, outside the crate.
pub(super) enum Outside {
    /// The judge has it, or it is no crate.
    Given,
    /// A dependency that the bundler deals with.
    Dependency,
    /// One whose items come along, as they are built on the judge's types: its root and its edition.
    Taken(PathBuf, Edition),
}

impl Crates {
    pub(super) fn around(source: &Path, manifest: Option<&Path>, judge: &Judge) -> Result<Self> {
        // Without the dependencies, which such a repository may have hundreds of for its own tools.
        let workspace =
            manifest.map(|it| metadata(it, &["--no-deps"])).transpose()?.unwrap_or_default();
        let holds_it = |package: &&Value| source.starts_with(folder_of(&package["manifest_path"]));
        let package = each(&workspace["packages"]).filter(holds_it);
        let package =
            package.max_by_key(|it| folder_of(&it["manifest_path"])).cloned().unwrap_or_default();
        let targets =
            each(&package["targets"]).filter(|it| source.starts_with(folder_of(&it["src_path"])));
        let target = targets.filter(|it| it["kind"][0] != "custom-build").max_by_key(|it| {
            (path_of(&it["src_path"]) == source, folder_of(&it["src_path"]), is_library(it))
        });
        let edition = target.and_then(edition_of).or(edition_of(&package));
        Ok(Self {
            root: target.map_or(source.to_owned(), |it| path_of(&it["src_path"])),
            edition: edition.unwrap_or(judge.edition),
            provided: judge.crates.iter().map(|it| it.name).collect(),
            package,
            workspace,
        })
    }

    /// It ends in the file's own path, for that is what the compiler's messages will name. One that
    /// needs Cargo must lie in its package.
    pub(super) fn place_for_extract(&self, source: &Path, needs_cargo: bool) -> Result<PathBuf> {
        let package = folder_of(&self.package["manifest_path"]);
        let Some(target) =
            self.workspace["target_directory"].as_str().filter(|_| self.package.is_object())
        else {
            let folder =
                user_cache_folder()?.join("extracts").join(digest([&*source.to_string_lossy()]));
            return Ok(folder.join(source.file_name().unwrap_or_default()));
        };
        let target = if needs_cargo { package.join("target") } else { PathBuf::from(target) };
        let name = self.package["name"].as_str().unwrap_or("");
        Ok(target.join("pasteup/extracts").join(name).join(source.strip_prefix(package)?))
    }

    pub(super) fn outside(&self, name: &str) -> Result<Outside> {
        let is_named = |it: &Value| it.as_str().is_some_and(|it| it.replace('-', "_") == name);
        let taken = |package: &Value| {
            let library = each(&package["targets"]).find(|it| is_library(it))?;
            Some((path_of(&library["src_path"]), edition_of(library)?))
        };
        let mut declared = each(&self.package["dependencies"]).filter(|it| it["kind"].is_null());
        let key = |it: &'_ Value| {
            if it["rename"].is_null() { it["name"].clone() } else { it["rename"].clone() }
        };
        let library = match declared.find(|it| is_named(&key(it))) {
            None if each(&self.package["targets"])
                .any(|it| is_library(it) && is_named(&it["name"])) =>
            {
                taken(&self.package)
            }
            None => return Ok(Outside::Given),
            Some(it) if it["rename"].is_null() && self.provided.contains(&name) => {
                return Ok(Outside::Given);
            }
            Some(dependency) => {
                let all = match dependency["path"].as_str() {
                    Some(folder) => {
                        metadata(&Path::new(folder).join("Cargo.toml"), &["--no-deps"])?
                    }
                    None => metadata(&path_of(&self.package["manifest_path"]), &[])?,
                };
                each(&all["packages"]).find(|it| it["name"] == dependency["name"]).and_then(taken)
            }
        };
        let has_nodes = |(root, _): &(PathBuf, _)| root.parent().is_some_and(declares_nodes);
        Ok(library
            .filter(has_nodes)
            .map_or(Outside::Dependency, |(root, edition)| Outside::Taken(root, edition)))
    }
}

fn metadata(manifest: &Path, flags: &[&str]) -> Result<Value> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["metadata", "--format-version=1", "--manifest-path"]).arg(manifest).args(flags);
    let output = cargo.output().context("cannot run cargo")?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "Cargo cannot read {}\n{}", shown(manifest), said.trim_end());
    Ok(serde_json::from_slice(&output.stdout)?)
}

fn declares_nodes(folder: &Path) -> bool {
    list(folder).unwrap_or_default().iter().any(|(name, path)| match name.ends_with(".rs") {
        true => read_text(path).is_ok_and(|text| NODE_TYPES.iter().any(|it| text.contains(it))),
        false => name != "target" && !path.is_symlink() && declares_nodes(path),
    })
}

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn path_of(path: &Value) -> PathBuf {
    let path = Path::new(path.as_str().unwrap_or(""));
    real_path(path).unwrap_or_else(|_| path.to_owned())
}

fn folder_of(path: &Value) -> PathBuf {
    path_of(path).parent().map(Path::to_owned).unwrap_or_default()
}

fn is_library(target: &Value) -> bool {
    each(&target["kind"]).any(|kind| kind == "lib" || kind == "rlib")
}

fn edition_of(target: &Value) -> Option<Edition> {
    Edition::of_year(target["edition"].as_str()?)
}
