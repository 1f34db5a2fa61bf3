//! The questions to Cargo that `cargo metadata` does not answer.

use std::collections::HashMap;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::{Package, Target, Workspace};
use crate::cache::digest;

/// What a build script told Cargo.
#[derive(Deserialize)]
pub(in crate::bundle) struct BuildOutput {
    package_id: String,
    pub cfgs: Vec<String>,
    pub env: Vec<(String, String)>,
    pub linked_libs: Vec<String>,
    pub out_dir: String,
}

/// A Cargo command that runs in the project's folder, so that the project's own settings hold.
pub(super) fn cargo(subcommand: &str, manifest: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args([subcommand, "--quiet", "--color", "never", "--manifest-path"]).arg(manifest);
    command.current_dir(manifest.parent().unwrap_or(manifest)).stdin(Stdio::null());
    if let Some(target_dir) =
        std::env::var_os("CARGO_TARGET_DIR").and_then(|folder| std::path::absolute(folder).ok())
    {
        command.env("CARGO_TARGET_DIR", target_dir);
    }
    command
}

/// What a Cargo command prints, if it succeeds.
pub(super) fn output(command: &mut Command) -> Result<String> {
    let output = command.output().context("cannot run cargo: is Rust installed?")?;
    if !output.status.success() {
        let subcommand = command.get_args().next().unwrap_or_default().display();
        let complaint = String::from_utf8_lossy(&output.stderr);
        bail!("`cargo {subcommand}` failed: {}", complaint.trim().trim_start_matches("error: "));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

impl Workspace {
    /// The packages built into a binary of `package`, with the features of each. `cargo metadata`
    /// merges in the features that tests and other members ask for; `cargo tree` does not.
    pub fn features(
        &self,
        package: usize,
        required: &[String],
    ) -> Result<HashMap<usize, Vec<String>>> {
        let closure = self.closure(package);
        if closure.iter().all(|&index| !self.packages[index].has_features) {
            return Ok(closure.into_iter().map(|index| (index, Vec::new())).collect());
        }
        let (root, required) = (&self.packages[package], required.join(","));
        let key = self.stamp.digest.as_ref().map(|stamp| digest([stamp, &root.id, &required]));
        let tree = self.remembered("features", key, || {
            let mut command = cargo("tree", &root.folder.join("Cargo.toml"));
            command.args([
                "--package",
                &root.id,
                "--features",
                &required,
                "--edges",
                "normal,no-proc-macro",
            ]);
            output(command.args(["--prefix", "none", "--format", "{f} {p}"]))
        })?;
        let mut features = HashMap::new();
        for (list, label) in tree.lines().filter_map(|line| line.split_once(' ')) {
            let matching = closure.iter().filter(|&&index| self.packages[index].has_label(label));
            let list: Vec<String> = list.split_terminator(',').map(str::to_owned).collect();
            features.extend(matching.map(|&index| (index, list.clone())));
        }
        let is_proc_macro = |index: &usize| {
            self.packages[*index].library.as_ref().is_some_and(|library| library.is_proc_macro)
        };
        features.extend(closure.into_iter().filter(is_proc_macro).map(|index| (index, Vec::new())));
        Ok(features)
    }

    /// Runs the build script of `package`, as a build of `user` would.
    pub fn build_output(
        &self,
        user: &Package,
        package: &Package,
        compiler: &str,
    ) -> Result<BuildOutput> {
        let stamp = self.stamp.digest.as_deref().filter(|_| !package.is_local);
        let key = stamp.map(|stamp| digest([stamp, &user.id, &package.id, compiler]));
        let parse = |line: &str| {
            serde_json::from_str::<BuildOutput>(line)
                .ok()
                .filter(|said| said.package_id == package.id)
        };
        let line = self.remembered("build-scripts", key, || {
            // The script has run even if the code after it fails to compile.
            let said =
                self.checking("check", user, package).output().context("cannot run cargo")?;
            let messages = String::from_utf8_lossy(&said.stdout);
            let line = messages.lines().find(|line| parse(line).is_some()).map(str::to_owned);
            line.with_context(|| format!("the build script of `{}` failed", package.name))
        })?;
        parse(&line).context("cannot read Cargo's message")
    }

    /// The JSON diagnostics of one crate, checked by Cargo in its own edition with `flags` added.
    pub fn diagnostics(
        &self,
        user: &Package,
        package: &Package,
        binary: Option<&Target>,
        flags: &[String],
    ) -> Result<String> {
        let mut command = self.checking("rustc", user, package);
        match binary {
            Some(binary) => command.args([
                "--bin",
                &binary.name,
                "--features",
                &binary.required_features.join(","),
            ]),
            None => command.arg("--lib"),
        };
        let messages = output(command.args(["--profile", "check", "--"]).args(flags))?;
        let own = |line: &str| {
            let message: serde_json::Value = serde_json::from_str(line).ok()?;
            (message["package_id"] == package.id)
                .then(|| message.get("message").map(ToString::to_string))?
        };
        Ok(messages.lines().filter_map(own).collect::<Vec<_>>().join("\n"))
    }

    /// A target folder of its own keeps these builds from undoing the user's.
    fn checking(&self, subcommand: &str, user: &Package, package: &Package) -> Command {
        let mut command = cargo(subcommand, &user.folder.join("Cargo.toml"));
        command.args(["--package", &package.id, "--message-format", "json", "--target-dir"]);
        command.arg(self.target_dir.join("pasteup-check"));
        command
    }

    fn remembered(
        &self,
        kind: &str,
        key: Option<String>,
        ask: impl FnOnce() -> Result<String>,
    ) -> Result<String> {
        let Some(key) = key else { return ask() };
        if let Some(answer) = self.cache().get(kind, &key) {
            return Ok(answer);
        }
        ask().inspect(|answer| self.cache().put(kind, &key, answer))
    }
}

impl Package {
    /// Whether `label` is how `cargo tree` prints this package: `name v1.2.3 (where it is from)`.
    fn has_label(&self, label: &str) -> bool {
        let label = label.trim_end_matches(" (*)");
        let Some(source) = label.strip_prefix(&format!("{} v{}", self.name, self.version)) else {
            return false;
        };
        match source.strip_prefix(" (").and_then(|source| source.strip_suffix(')')) {
            None => source.is_empty() && !self.is_local && !self.id.starts_with("git+"),
            Some(source) if self.is_local => Path::new(source) == self.folder,
            Some(source) if self.id.starts_with("git+") => {
                source.split('#').next().is_some_and(|url| self.id.contains(url))
            }
            Some(source) => source.starts_with("registry"),
        }
    }
}
