//! `pasteup update`.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::cli::subject::workspace_root;
use crate::common::files::{shown, write_new};
use crate::common::names::counted;
use crate::common::status::Status;
use crate::common::terminal::{harmless, note, say, tell};
use crate::common::text::read_text;
use crate::workspace::vendor::migration::ManifestMove;
use crate::workspace::vendor::{self, CHANGELOG, Changes, CopyRecord, Release, changelog};
use crate::workspace::{Workspace, scaffold};

pub(super) fn run(library: Option<&str>, here: &Path) -> Result<Status> {
    let root = workspace_root(here)?;
    let (origin, migration) = (CopyRecord::read(root)?, ManifestMove::plan(root)?);
    ensure!(
        origin.is_some() || migration.has_dependencies(),
        "this workspace was not made by `pasteup init`, and has no copy of the library to update\n\
         help: in a checkout of pasteup, run `git pull`"
    );
    let known =
        origin.as_ref().and_then(|it| it.url.as_deref()).or(migration.old_source.as_deref());
    let release = Release::fetch(library.or(known), here)?;
    let folder = root.join(vendor::FOLDER);
    let old_changelog = read_text(&folder.join(CHANGELOG)).unwrap_or_default();

    let changes = vendor::update(root, origin.as_ref(), &release)?;
    match changes.count {
        0 if changes.conflicts.is_empty() => say("the library is up to date")?,
        count => say(format_args!("updated {} in {}", counted(count, "file"), shown(&folder)))?,
    }
    if migration.has_dependencies() {
        for (name, text) in scaffold::FILES.iter().filter(|it| it.0.starts_with(".vscode/")) {
            write_new(&root.join(name), text.as_bytes())?;
        }
        migration.apply()?;
        say("the workspace now builds on that copy, and needs nothing outside itself")?;
    }
    report_edits(&changes)?;
    let new_changelog = release.files.get(CHANGELOG).map_or("", String::as_str);
    let steps = changelog::upgrade_steps(&old_changelog, new_changelog);
    if !steps.is_empty() {
        let steps = harmless(&steps.join("\n"));
        say(format_args!("\nupgrade steps, from {}:\n{steps}\n", shown(&folder.join(CHANGELOG))))?;
    }

    let all_compile = check(&Workspace::open(root)?.with_manifests_repaired()?)?;
    if all_compile && changes.count > 0 {
        tell("next: run `pasteup bundle`, which brings submissions/ up to date");
    }
    Ok(if all_compile && changes.conflicts.is_empty() { Status::Fine } else { Status::Found })
}

fn report_edits(changes: &Changes) -> Result<()> {
    for file in &changes.kept {
        say(format_args!("kept your edit of {}", shown(file)))?;
    }
    for (file, beside) in &changes.conflicts {
        let theirs = beside.as_ref().map_or("which the library no longer has".to_owned(), |it| {
            format!(
                "which the library has changed too; merge {} into it, and delete that",
                shown(it)
            )
        });
        say(format_args!("kept your edit of {}, {theirs}", shown(file)))?;
    }
    Ok(())
}

/// Names the programs that do not compile, each with its first error. Returns whether all do.
fn check(workspace: &Workspace) -> Result<bool> {
    note("checking that every solution compiles");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([
        "check",
        "--workspace",
        "--keep-going",
        "--quiet",
        "--message-format=json-diagnostic-short",
    ]);
    let output = cargo.current_dir(&workspace.root).output().context("cannot run cargo")?;
    let mut errors: BTreeMap<PathBuf, String> = BTreeMap::new();
    for line in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten()
    {
        let (source, message) = (line["target"]["src_path"].as_str(), &line["message"]);
        if let Some((source, text)) =
            source.zip(message["rendered"].as_str()).filter(|_| message["level"] == "error")
        {
            errors.entry(source.into()).or_insert(text.trim_end().to_owned());
        }
    }
    ensure!(
        output.status.success() || !errors.is_empty(),
        "cannot check the solutions\n{}",
        String::from_utf8_lossy(&output.stderr).trim_end()
    );
    for (source, error) in &errors {
        let solution = workspace.submissions().find(|it| it.source() == *source);
        let name = solution.map_or_else(|| shown(source), |it| it.name());
        let more = if source.ends_with("lib.rs") {
            ", so the solutions that need it were not checked"
        } else {
            ""
        };
        say(harmless(&format!("{name} does not compile{more}\n  {error}")))?;
    }
    Ok(errors.is_empty())
}
