//! `pasteup bundle`.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::bundle::{Bundle, Entry, Options, Verification};
use crate::cli::args::BundleArgs;
use crate::cli::subject::{Subject, load, subject};
use crate::common::clipboard;
use crate::common::config::judge::Judge;
use crate::common::files::{shown, write_atomically};
use crate::common::names::counted;
use crate::common::parallel;
use crate::common::status::{Status, failed};
use crate::common::terminal::{Progress, emit, harmless, note, say, tell, warn};
use crate::common::text::{part, size};
use crate::testing::builder::Builder;
use crate::testing::tester::LastResults;
use crate::workspace::digests::Digests;
use crate::workspace::{Reach, Workspace, manifest, submissions};

pub(super) fn run(args: &BundleArgs, here: &Path) -> Result<Status> {
    if args.no_verify {
        note("--no-verify skips the comparison with Cargo's program, and the tree shaking by type");
    }
    match subject(&args.cargo, &args.problems, here)? {
        Subject::Program(program) => {
            ensure!(
                !args.check || args.output.is_some(),
                "--check has no file to check\nhelp: name it with -o"
            );
            let (builder, entry, judge) = program.load(&args.cargo, args.edition)?;
            deliver(args, &builder, &entry.name, &entry, &options(args, &builder, judge)?)
        }
        Subject::Problems(root) => {
            let workspace = Workspace::open(root)?;
            let workspace =
                if args.check { workspace } else { workspace.with_manifests_repaired()? };
            if !args.stdout && !args.copy && args.output.is_none() {
                return update(args, &workspace, here);
            }
            let submission = workspace.select_one(&args.problems, here)?;
            let builder = load(&args.cargo, &workspace.manifest())?;
            let options = options(args, &builder, Some(submission.problem.judge()))?;
            deliver(args, &builder, &submission.name(), &builder.entry(&submission)?, &options)
        }
    }
}

fn options(args: &BundleArgs, builder: &Builder, judge: Option<&'static Judge>) -> Result<Options> {
    if let Some((judge, edition)) =
        judge.zip(args.edition).filter(|(it, year)| !it.editions.contains(year))
    {
        let offered: Vec<&str> = judge.editions.iter().map(|it| it.year()).collect();
        bail!(
            "{} does not offer edition {}\nhelp: it has {}; `editions` under `[judges.{}]` in pasteup.toml corrects that",
            judge.title,
            edition.year(),
            offered.join(" and "),
            judge.name
        );
    }
    Ok(Options {
        edition: args.edition,
        minify: args.minify,
        prune: !args.no_prune,
        verification: if args.no_verify { Verification::Editions } else { Verification::Full },
        rustc: args.rustc.as_deref().map(|path| builder.project.other_rustc(path)).transpose()?,
        ..builder.options(judge)
    })
}

/// Sends one bundle wherever the flags say, and else to standard output.
fn deliver(
    args: &BundleArgs,
    builder: &Builder,
    name: &str,
    entry: &Entry,
    options: &Options,
) -> Result<Status> {
    let progress = Progress::new("bundling", 1);
    let bundle = builder.project.bundle(entry, options)?;
    drop(progress);
    bundle.notes.iter().for_each(|it| note(harmless(it)));
    bundle.warnings.iter().for_each(|warning| warn(harmless(warning)));
    warn_if_failing(&LastResults::of_workspace(builder.project.root()), name, &bundle.text);
    let size = counted(bundle.text.len(), "byte");
    match &args.output {
        Some(path) if args.check => return report_fault(path, &bundle.text),
        Some(path) => {
            write_output(path, &bundle)?;
            tell(format_args!("wrote {} ({size})", shown(path)));
        }
        None => {}
    }
    if args.copy {
        clipboard::copy(&bundle.text, &format!("{name} ({size})"))?;
    }
    if args.stdout || !args.copy && args.output.is_none() {
        emit(bundle.text.as_bytes())?;
    }
    Ok(Status::Fine)
}

fn write_output(path: &Path, bundle: &Bundle) -> Result<()> {
    if path.exists() && !path.is_file() {
        // A device or a pipe is written to, not replaced.
        return fs::write(path, &bundle.text)
            .with_context(|| format!("cannot write {}", shown(path)));
    }
    let Ok(real) = path.canonicalize() else {
        return write_atomically(path, bundle.text.as_bytes());
    };
    let is_input = bundle.sources().any(|source| source.canonicalize().is_ok_and(|it| it == real));
    if is_input || !is_replaceable(&real) {
        bail!(
            "{} is not a bundle, so pasteup will not overwrite it\nhelp: give -o another name, or delete the file",
            shown(path)
        );
    }
    write_atomically(&real, bundle.text.as_bytes())
}

/// Whether the file is empty or a bundler's output, so that nothing is lost with it.
fn is_replaceable(path: &Path) -> bool {
    let is_cargo_equips = || {
        path.extension().is_some_and(|it| it == "rs")
            && part(path, 0, 4 << 20).contains("mod __cargo_equip")
    };
    size(path) == 0 || submissions::is_bundle(path) || is_cargo_equips()
}

fn report_fault(path: &Path, text: &str) -> Result<Status> {
    match submissions::fault(path, text) {
        Some(fault) => say(format_args!("{fault}: {}", shown(path))).map(|()| Status::Found),
        None => Ok(Status::Fine),
    }
}

/// Brings `submissions/` up to date, or with `--check` says where it is not.
fn update(args: &BundleArgs, workspace: &Workspace, here: &Path) -> Result<Status> {
    let mut selected = workspace.select(&args.problems, here, Reach::WithVariants)?;
    let orphans = orphans(workspace, &args.problems, here)?;
    let mut status =
        if args.check { check_tree(workspace, &orphans)? } else { remove_orphans(&orphans)? };
    if args.check {
        selected.retain(|submission| {
            let unsolved = submission.is_unsolved();
            if unsolved {
                note(format_args!("{} is unsolved, and skipped", submission.name()));
            }
            // A judge's folder made by hand is no package yet, which `check_tree` has reported.
            !unsolved && submission.problem.folder.with_file_name("src").is_dir()
        });
    }
    if selected.is_empty() {
        note("there is nothing to bundle; `pasteup new boj/1000` makes a problem");
        return Ok(status);
    }
    let (mut digests, results) =
        (Digests::open(workspace), LastResults::of_workspace(&workspace.root));
    let is_plain = !(args.check
        || args.minify
        || args.no_prune
        || args.no_verify
        || args.cargo.changes_crates())
        && args.edition.is_none()
        && args.rustc.is_none();
    let is_current = parallel::map(&selected, |submission| {
        let text = digests.current(submission).filter(|_| is_plain);
        text.inspect(|text| warn_if_failing(&results, &submission.name(), text)).is_some()
    });
    let stale = Vec::from_iter(selected.iter().zip(is_current).filter(|it| !it.1).map(|it| it.0));
    let mut bundles = Vec::new();
    if !stale.is_empty() {
        let progress = Progress::new("bundling", stale.len());
        let builder = load(&args.cargo, &workspace.manifest())?;
        bundles = parallel::map(&stale, |submission| {
            let options = options(args, &builder, Some(submission.problem.judge()))?;
            let bundle = builder
                .entry(submission)
                .and_then(|entry| builder.project.bundle(&entry, &options));
            progress.step();
            bundle
        });
    }
    let (mut current, mut failures, mut said) =
        (selected.len() - stale.len(), Vec::new(), HashSet::new());
    for (submission, bundle) in stale.into_iter().zip(bundles) {
        let path = workspace.submission_file(submission);
        let outcome = bundle.and_then(|bundle| {
            let Bundle { text, notes, warnings, .. } = &bundle;
            notes.iter().filter(|it| said.insert((*it).clone())).for_each(|it| note(harmless(it)));
            warnings
                .iter()
                .filter(|it| said.insert((*it).clone()))
                .for_each(|it| warn(harmless(it)));
            if submissions::fault(&path, text).is_none() {
                current += 1;
            } else if args.check {
                return report_fault(&path, text);
            } else if submissions::update(&path, text)? {
                say(format_args!("wrote {} ({})", shown(&path), counted(text.len(), "byte")))?;
            }
            if !args.check {
                warn_if_failing(&results, &submission.name(), text);
            }
            if is_plain {
                digests.record(submission, &bundle);
            }
            Ok(Status::Fine)
        });
        status = status.max(outcome.unwrap_or_else(|error| {
            failures.push(submission.name());
            // A fault in the library fails every problem that uses it, in the same words.
            if said.insert(format!("{error:#}")) { failed(error) } else { Status::Failed }
        }));
    }
    digests.save()?;
    for fault in selected.iter().filter(|it| it.variant.is_none()).flat_map(|it| &it.problem.faults)
    {
        status = failed(anyhow::anyhow!("{fault}"));
    }
    if !failures.is_empty() {
        tell(format_args!("not bundled, and left as before: {}", failures.join(", ")));
    } else if status == Status::Found {
        tell("help: run `pasteup bundle`");
    } else if current > 0 {
        tell(format_args!("{} already up to date", counted(current, "submission")));
    }
    Ok(status)
}

fn warn_if_failing(results: &LastResults, name: &str, text: &str) {
    if let Some(failures) = results.of_text(name, text).and_then(|it| it.failures()) {
        warn(format_args!("{name} {failures}, as it was last tested"));
    }
}

/// Reports the manifests that are out of step, and the orphans.
fn check_tree(workspace: &Workspace, orphans: &[PathBuf]) -> Result<Status> {
    let mut status = Status::Fine;
    for (path, text) in manifest::changes(workspace)? {
        status = status.max(report_fault(&path, &text)?);
    }
    for path in orphans {
        say(format_args!("orphaned: {}", shown(path)))?;
        status = Status::Found;
    }
    Ok(status)
}

/// The submissions without a solution, of the judges among `names`. No name outside a problem's
/// folder stands for all.
fn orphans(workspace: &Workspace, names: &[String], here: &Path) -> Result<Vec<PathBuf>> {
    let is_all =
        names.is_empty() && !workspace.problems.iter().any(|it| here.starts_with(&it.folder));
    let is_named = |site: &str| is_all || names.iter().any(|name| name.eq_ignore_ascii_case(site));
    Ok(workspace.orphans()?.into_iter().filter(|(site, _)| is_named(site)).map(|it| it.1).collect())
}

fn remove_orphans(orphans: &[PathBuf]) -> Result<Status> {
    for path in orphans {
        if submissions::is_bundle(path) {
            submissions::remove(path)?;
            say(format_args!("removed {}, whose solution is gone", shown(path)))?;
        } else {
            warn(format_args!(
                "{} has no solution, but pasteup did not write it\nhelp: move it, or delete it",
                shown(path)
            ));
        }
    }
    Ok(Status::Fine)
}
