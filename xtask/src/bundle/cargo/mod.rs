//! What Cargo knows: packages, targets, the features of one build, and what build scripts make.

mod artifacts;
mod dependencies;
mod features;
mod graph;
mod linking;
mod metadata;
mod package;
mod process;
mod settings;
mod stamp;

pub(super) use self::dependencies::{BuildOutput, BuiltDependencies, Ingredients};
pub(super) use self::features::Enabled;
pub(super) use self::graph::{Build, CrateGraph, real_path};
pub(super) use self::linking::Requirement;
pub(crate) use self::package::Features;
pub(super) use self::package::{CargoTarget, Package};

/// The cache of the workspace in `root`, found without asking Cargo.
pub(crate) fn workspace_cache(root: &std::path::Path) -> crate::common::cache::Cache {
    let target_dir = settings::Configuration::read(root).target_dir();
    crate::common::cache::Cache::in_target(&target_dir.unwrap_or_else(|| root.join("target")))
}
