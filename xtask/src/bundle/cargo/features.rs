//! Which packages and features go into one build, which `cargo metadata` does not say.

use std::collections::HashMap;

use anyhow::Result;

use super::graph::{Build, CrateGraph};
use super::process::{cargo, output};
use crate::common::cache::digest;

/// The features of each package that goes into a program.
pub(in crate::bundle) type Enabled = HashMap<usize, Vec<String>>;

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
        let tree = self.tree(build)?;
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

    /// What `cargo tree` prints for `build`, which is kept while the manifests stay as they are.
    fn tree(&self, build: &Build) -> Result<String> {
        // Projects with equal manifests may share a target folder.
        let question = format!("{build:?} {:?} {:?}", self.manifest, self.platforms);
        let key = self.stamp.digest.as_ref().map(|stamp| digest([stamp, &question]));
        if let Some(tree) = key.as_ref().and_then(|key| self.cache().get("features", key)) {
            return Ok(tree);
        }
        let root = &self.packages[build.user];
        let edges = if build.has_dev_dependencies {
            "normal,dev,no-proc-macro"
        } else {
            "normal,no-proc-macro"
        };
        let mut command = cargo("tree", &root.folder.join("Cargo.toml"));
        command
            .args([
                "--package",
                &root.id,
                "--edges",
                edges,
                "--prefix",
                "none",
                "--format",
                "{f} {p}",
            ])
            .args(self.platforms.iter().map(|platform| format!("--target={platform}")))
            .args(build.features.flags());
        let tree = output(&mut command, "resolve features")?;
        key.inspect(|key| self.cache().put("features", key, &tree));
        Ok(tree)
    }
}
