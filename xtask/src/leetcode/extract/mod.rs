//! Takes a solution out of a repository that keeps all its problems as modules of one crate.
//!
//! Such a file cannot be bundled as it stands. It is no crate's root, its package may not even
//! build, and its `ListNode` is not the judge's. The extract is one root file: the solution, each
//! line at its own number, and then those items of its package that it uses. In it the package's
//! node types are the judge's. The bundler takes it from there, like any other file.
//!
//! `cargo` finds the crates, `items` reads a file, `tree` follows names, `needs` chooses what stays,
//! and `render` writes it. What is chosen wrongly is missed by the compiler, and not by the judge.

mod cargo;
mod items;
mod needs;
mod render;
mod tree;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use self::cargo::Crates;
use self::needs::Needs;
use self::tree::ModuleTree;
use super::signatures::Outline;
use crate::common::config::judge::{Edition, Judge};
use crate::common::files::{shown, write_atomically};

/// The extract of `source`, which lies in the package of `manifest`, unless that will do as it is.
/// With it comes its edition, if it is a program on its own, which needs no dependency.
pub(crate) fn extract(
    source: &Path,
    manifest: Option<&Path>,
    judge: &Judge,
) -> Result<Option<(PathBuf, Option<Edition>)>> {
    let source = crate::common::files::real_path(source)?;
    let crates = Crates::around(&source, manifest, judge)?;
    let needs = Needs::of(ModuleTree::around(&source, crates)?)?;
    if needs.is_root_as_it_is() {
        return Ok(None);
    }
    let text = render::render(&needs);
    let outline = Outline::read(&text)?;
    ensure!(
        outline.functions.iter().any(|it| it.owner == "Solution" || it.name == "new"),
        "{} has nothing for LeetCode to call\nhelp: name the file with the `impl Solution`, or with the class",
        shown(&source)
    );
    let (crates, needs_cargo) = (&needs.tree.crates, needs.needs_cargo() && manifest.is_some());
    let copy = crates.place_for_extract(&source, needs_cargo)?;
    write_atomically(&copy, text.as_bytes())?;
    Ok(Some((copy, (!needs_cargo).then_some(crates.edition))))
}
