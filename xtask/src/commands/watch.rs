//! `pasteup watch`.
//!
//! It looks at the files' times again and again: that works on every file system, and however an
//! editor saves.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use anyhow::Result;

use crate::files::shown;
use crate::grading::{Candidate, Format, Grader, Selection};
use crate::names::counted;
use crate::pipeline::{Pipeline, default_options};
use crate::problem::{Reach, SOLUTIONS, Submission, Workspace, submissions};
use crate::status::{Status, failed, is_closed_pipe};
use crate::target::workspace_root;
use crate::terminal::{FAINT, harmless, paint, say, tell, warn};

/// The pause between looks at the solutions: at least this, and twenty times what a look takes.
const SHORTEST_PAUSE: Duration = Duration::from_millis(15);

/// The library has many more files and is saved less often, so only every so many looks take it in.
const LIBRARY_EVERY: usize = 16;

/// A save is whole once the files have stood still for this long.
const SETTLING: Duration = Duration::from_millis(3);

/// The time and size of each file watched.
type Stamps = BTreeMap<PathBuf, (SystemTime, u64)>;

struct Watcher<'a> {
    problem: &'a [String],
    here: &'a Path,
    root: &'a Path,
    pipeline: Pipeline,
    grader: Grader,
    /// What a change to the library tests again: the submissions last worked on.
    active: Vec<String>,
}

pub(super) fn run(problem: &[String], here: &Path) -> Result<Status> {
    let root = workspace_root(here)?;
    let workspace = Workspace::open(root)?.with_manifests_repaired()?;
    let selected = workspace.select(problem, here, Reach::MainOnly)?;
    let pipeline = Pipeline::load(&workspace.manifest())?;
    let (active, what) = match selected.as_slice() {
        [only] => (vec![only.name()], only.name()),
        several => (Vec::new(), counted(several.len(), "submission")),
    };
    let mut watcher =
        Watcher { problem, here, root, pipeline, grader: Grader::new(Format::EveryCase), active };
    let mut folders = watcher.folders(&workspace)?;
    let mut seen = stamps(&folders);
    tell(format_args!("watching {what} and the library; Ctrl-C stops"));
    let mut changed = Vec::new();
    loop {
        match watcher.retest(&changed) {
            Ok(now) if now != folders => {
                let added: Vec<_> =
                    now.iter().filter(|folder| !folders.contains(folder)).cloned().collect();
                seen.extend(stamps(&added));
                seen.retain(|path, _| now.iter().any(|folder| path.starts_with(folder)));
                folders = now;
            }
            Ok(_) => {}
            Err(error) if is_closed_pipe(&error) => return Err(error),
            Err(error) => _ = failed(error),
        }
        changed = wait_for_change(&folders, &root.join(SOLUTIONS), &mut seen);
    }
}

impl Watcher<'_> {
    /// The selected problems' folders, and the code that they may use.
    fn folders(&self, workspace: &Workspace) -> Result<Vec<PathBuf>> {
        let selected = workspace.select(self.problem, self.here, Reach::WithVariants)?;
        let mut folders = Vec::new();
        for same_judge in selected.chunk_by(|a, b| a.problem.site == b.problem.site) {
            folders.extend(
                self.pipeline.project.library_folders(&self.pipeline.entry(&same_judge[0])?),
            );
            folders.push(same_judge[0].problem.folder.with_file_name("src"));
        }
        match selected.first().map(|first| first.problem) {
            Some(only)
                if selected.iter().all(|it| it.problem == only)
                    && (self.here.starts_with(&only.folder) || !self.problem.is_empty()) =>
            {
                folders.push(only.folder.clone());
            }
            // Problems that are made later are watched too.
            _ => folders.push(self.root.join(SOLUTIONS)),
        }
        folders.sort();
        folders.dedup();
        Ok(folders)
    }

    /// Tests what `changed` touches, then updates the submissions. Returns the folders to watch.
    fn retest(&mut self, changed: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let workspace = Workspace::open(self.root)?.with_manifests_repaired()?;
        self.pipeline.project.refresh()?;
        let selected = workspace.select(self.problem, self.here, Reach::WithVariants)?;
        let saved: Vec<_> = selected
            .iter()
            .filter(|it| changed.contains(&it.source()))
            .map(Submission::name)
            .collect();
        let mut touched = selected
            .iter()
            .filter(|it| changed.iter().any(|path| path.starts_with(&it.problem.folder)))
            .peekable();
        if !saved.is_empty() {
            self.active = saved;
        } else if let Some(first) = touched.peek().map(|it| it.name())
            && !touched.any(|it| self.active.contains(&it.name()))
        {
            self.active = vec![first];
        }
        if let Some(path) = changed.first() {
            tell(paint(FAINT, format_args!("\n{} changed", shown(path))));
        }
        for submission in selected.iter().filter(|it| self.active.contains(&it.name())) {
            let candidate = Candidate::of(&self.pipeline, submission, Selection::default());
            self.grader.grade(&self.pipeline, candidate)?;
        }
        // After the verdicts, so that they need not wait for the bundler's own check.
        for submission in &selected {
            let file = workspace.submission_file(submission);
            let is_active = self.active.contains(&submission.name());
            let in_library =
                |path: &PathBuf| !workspace.problems.iter().any(|it| path.starts_with(&it.folder));
            if is_active || changed.iter().any(in_library) && file.exists() {
                self.update(submission, &file)?;
            }
        }
        self.folders(&workspace)
    }

    fn update(&self, submission: &Submission, file: &Path) -> Result<()> {
        let (entry, options) =
            (self.pipeline.entry(submission)?, default_options(Some(submission.problem.judge())));
        match self.pipeline.project.bundle(&entry, &options) {
            Ok(bundle) if submissions::update(file, &bundle.text)? => {
                say(format_args!("wrote {}", shown(file)))?
            }
            Ok(_) => {}
            Err(error) if error.is::<crate::bundle::CompileError>() => {
                warn(format_args!("{} is left as it was", shown(file)))
            }
            Err(error) => warn(format_args!(
                "{} is left as it was: {}",
                shown(file),
                harmless(&format!("{error:#}"))
            )),
        }
        Ok(())
    }
}

/// Waits until files differ from `seen`, and returns them.
fn wait_for_change(folders: &[PathBuf], solutions: &Path, seen: &mut Stamps) -> Vec<PathBuf> {
    let near: Vec<_> = folders.iter().filter(|it| it.starts_with(solutions)).cloned().collect();
    let mut seen_near = seen.clone();
    seen_near.retain(|path, _| path.starts_with(solutions));
    for look in 1.. {
        let start = Instant::now();
        let is_still = stamps(&near) == seen_near;
        let pause = (20 * start.elapsed()).clamp(SHORTEST_PAUSE, 10 * SHORTEST_PAUSE);
        if !is_still || look % LIBRARY_EVERY == 0 && stamps(folders) != *seen {
            break;
        }
        thread::sleep(pause);
    }
    let mut now = stamps(folders);
    loop {
        thread::sleep(SETTLING);
        if std::mem::replace(&mut now, stamps(folders)) == now {
            break;
        }
    }
    let changed = now.keys().chain(seen.keys()).filter(|path| now.get(*path) != seen.get(*path));
    let changed = changed.cloned().collect();
    *seen = now;
    changed
}

fn stamps(folders: &[PathBuf]) -> Stamps {
    let (mut stamps, mut waiting) = (Stamps::new(), folders.to_vec());
    while let Some(folder) = waiting.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name(), entry.path());
            let name = name.to_string_lossy();
            // Editors' swap files and backups, and what no bundle is made from.
            let is_noise =
                name.starts_with(['.', '#']) || name.ends_with('~') || !name.contains('.');
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                let is_ignored =
                    name.starts_with('.') || ["target", "snapshots", "tests"].contains(&&*name);
                waiting.extend((!is_ignored).then_some(path));
            } else if !is_noise && let Ok(about) = fs::metadata(&path) {
                stamps.insert(
                    path,
                    (about.modified().unwrap_or(SystemTime::UNIX_EPOCH), about.len()),
                );
            }
        }
    }
    stamps
}
