//! What a command works on: the workspace that it is run in, or any Cargo project.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::cli::CargoArgs;
use crate::problem::Workspace;

/// The root of the workspace that `here` is in.
pub(crate) fn workspace_root(here: &Path) -> Result<&Path> {
    Workspace::find_root(here).context(
        "this folder is in no pasteup workspace: none above it has crates/solutions\n\
         help: go into one, or make one with `pasteup init DIR`",
    )
}

/// What `bundle` and `test` work on.
pub(crate) enum Target<'a> {
    /// The problems of the workspace with this root.
    Problems(&'a Path),
    /// A binary of any Cargo project: its manifest, and the folder that may point to the binary.
    Cargo { manifest: PathBuf, folder: PathBuf },
}

pub(crate) fn target<'a>(
    args: &CargoArgs,
    problems: &[String],
    here: &'a Path,
) -> Result<Target<'a>> {
    if let Some(given) = &args.manifest_path {
        let manifest =
            if given.is_dir() { here.join(given).join("Cargo.toml") } else { here.join(given) };
        ensure!(manifest.is_file(), "there is no manifest at {}", given.display());
        let folder = manifest.parent().unwrap_or(here).to_owned();
        return Ok(Target::Cargo { manifest, folder });
    }
    if let Some(root) = Workspace::find_root(here).filter(|_| args.bin.is_none()) {
        ensure!(
            args.judge.is_none(),
            "a problem's judge is its folder\nhelp: leave out --judge, or give --bin too"
        );
        return Ok(Target::Problems(root));
    }
    let Some(manifest) = here.ancestors().map(|it| it.join("Cargo.toml")).find(|it| it.is_file())
    else {
        bail!(
            "there is no Cargo.toml in this folder or above it\n\
             help: go into a Cargo project, give --manifest-path, or run `pasteup init DIR`"
        );
    };
    if let Some(name) = problems.first() {
        bail!("this Cargo project has no problem folders\nhelp: for a binary, say `--bin {name}`");
    }
    Ok(Target::Cargo { manifest, folder: here.to_owned() })
}
