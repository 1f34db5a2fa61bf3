//! `pasteup watch`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::Result;

use crate::browser;
use crate::cli::args::WatchArgs;
use crate::cli::board::Board;
use crate::cli::saves::Saves;
use crate::cli::subject::workspace_root;
use crate::cli::toolchain;
use crate::common::cancel::{ALL_WORK, Cancelled};
use crate::common::clipboard;
use crate::common::files::{normalised, shown};
use crate::common::names::counted;
use crate::common::status::{Status, failed, is_closed_pipe};
use crate::common::terminal::{FAINT, Progress, harmless, paint, say, tell, warn};
use crate::testing::builder::Builder;
use crate::testing::runner::Verdict;
use crate::testing::tester::{Candidate, Format, LastResults, Selection, TestOutcome, Tester};
use crate::workspace::digests::Digests;
use crate::workspace::{Reach, SOLUTIONS, Submission, Workspace, submissions};

struct Watcher<'a> {
    problem: &'a [String],
    copies: bool,
    here: &'a Path,
    root: &'a Path,
    builder: Builder,
    tester: Tester,
    /// What a change to the library tests again: the submissions last worked on.
    active: Vec<String>,
    /// The files that those were made of.
    files_read: BTreeSet<PathBuf>,
    saves: Saves,
    /// The first test has not ended yet.
    is_starting: bool,
    /// The contest that is being worked on, and its line as last shown.
    board: Option<Board>,
    board_line: String,
}

pub(super) fn run(args: &WatchArgs, here: &Path) -> Result<Status> {
    let (root, problem) = (workspace_root(here)?, args.problem.as_slice());
    let workspace = Workspace::open(root)?.with_manifests_repaired()?;
    // What arrives from the browser is watched too, wherever one stands.
    let here = if args.listen && problem.is_empty() { root } else { here };
    let selected = workspace.select(problem, here, Reach::MainOnly)?;
    let builder = Builder::load(&workspace.manifest())?;
    let (active, what) = match selected.as_slice() {
        [only] if !args.listen || !problem.is_empty() => (vec![only.name()], only.name()),
        _ if problem.is_empty() => (Vec::new(), "every problem".to_owned()),
        several => (Vec::new(), counted(several.len(), "submission")),
    };
    let tester = Tester::new(Format::EveryCase);
    let mut watcher = Watcher {
        problem,
        copies: args.copy,
        here,
        root,
        builder,
        tester,
        active,
        files_read: BTreeSet::new(),
        saves: Saves::new()?,
        is_starting: true,
        board: None,
        board_line: String::new(),
    };
    watcher.watch_folders(&workspace)?;
    if args.listen {
        browser::listen(&workspace, args.port, args.open)?;
    }
    tell(format_args!("watching {what} and the library; Ctrl-C stops"));
    let mut changed = BTreeSet::new();
    loop {
        match watcher.retest(&Vec::from_iter(changed.iter().cloned())) {
            // What was cancelled is still to be done.
            Err(error) if error.is::<Cancelled>() => {}
            Err(error) if is_closed_pipe(&error) => return Err(error),
            outcome => {
                changed.clear();
                watcher.is_starting = false;
                _ = outcome.map_err(failed);
            }
        }
        let Watcher { saves, board, board_line, builder, .. } = &mut watcher;
        changed.extend(saves.wait(|| show_board(board.as_ref(), board_line, builder)));
    }
}

impl Watcher<'_> {
    /// Watches the selected problems' folders, the code that they may use, and the settings.
    fn watch_folders(&mut self, workspace: &Workspace) -> Result<()> {
        let selected = workspace.select(self.problem, self.here, Reach::WithVariants)?;
        let mut folders = vec![workspace.manifest(), self.root.join("pasteup.toml")];
        for same_judge in selected.chunk_by(|a, b| a.problem.site == b.problem.site) {
            folders
                .extend(self.builder.project.library_folders(&self.builder.entry(&same_judge[0])?));
            folders.extend(
                ["src", "Cargo.toml"].map(|name| same_judge[0].problem.folder.with_file_name(name)),
            );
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
        // Cases may be behind a link.
        let active = selected.iter().filter(|it| self.active.contains(&it.name()));
        folders.extend(active.map(|it| it.problem.folder.join("cases")));
        let is_within = |file: &&PathBuf| folders.iter().any(|folder| file.starts_with(folder));
        let files = Vec::from_iter(self.files_read.iter().filter(|it| !is_within(it)).cloned());
        folders.sort();
        folders.iter().chain(&files).try_for_each(|path| self.saves.watch(path))
    }

    /// Tests what `changed` touches, and updates the submissions.
    fn retest(&mut self, changed: &[PathBuf]) -> Result<()> {
        let workspace = Workspace::open(self.root)?.with_manifests_repaired()?;
        if !std::ptr::eq(workspace.config, self.builder.config) {
            self.builder = Builder::load(&workspace.manifest())?;
        }
        self.builder.project.refresh()?;
        let selected = workspace.select(self.problem, self.here, Reach::WithVariants)?;
        let library_changed = changed.iter().any(|path| self.is_shared_code(path));
        let touched: Vec<&Submission> = selected
            .iter()
            .filter(|it| changed.iter().any(|path| path.starts_with(&it.problem.folder)))
            .collect();
        let is_read = changed.iter().any(|path| self.files_read.contains(path));
        let is_due =
            self.follow(&touched, changed) || self.is_starting || library_changed || is_read;
        let (active, others): (Vec<&Submission>, Vec<_>) =
            selected.iter().partition(|it| self.active.contains(&it.name()));
        if is_due && !active.is_empty() {
            let source = changed.iter().find(|path| **path == active[0].source());
            source
                .or(changed.first())
                .inspect(|path| tell(paint(FAINT, format_args!("\n{} changed", shown(path)))));
            self.files_read.clear();
            for submission in &active {
                let progress = Progress::new("compiling", 1);
                let candidate = Candidate::of(
                    &self.builder,
                    submission,
                    Selection { previews: true, ..Selection::default() },
                );
                drop(progress);
                // The verdict comes only once a next save would be seen.
                self.files_read
                    .extend(self.builder.project.take_files_read().iter().map(|it| normalised(it)));
                self.watch_folders(&workspace)?;
                self.deliver(&workspace, submission, self.tester.test(&self.builder, candidate)?)?;
                // Watching goes on while the question waits for its answer.
                toolchain::offer(&self.builder, submission.problem.judge()).map(thread::spawn);
            }
        }
        for submission in
            others.iter().filter(|it| library_changed && workspace.submission_file(it).exists())
        {
            let options = self.builder.options(Some(submission.problem.judge()));
            let bundle = self
                .builder
                .entry(submission)
                .and_then(|it| self.builder.project.bundle(&it, &options));
            ALL_WORK.check()?;
            update(
                &workspace.submission_file(submission),
                bundle.map(|it| it.text),
                ", which has not been tested",
            )?;
        }
        let named = selected.first().filter(|_| !self.problem.is_empty());
        let contest = match touched.first().or(active.first()).copied().or(named) {
            Some(submission) => workspace.contest_of(submission.problem),
            None => workspace.contest_in_hand(self.here),
        };
        self.board = contest.filter(|it| it.problems.len() > 1).map(|it| Board::of(&it));
        // A contest's problems arrive one by one, and its line waits for a pause.
        if is_due {
            self.board_line.clear();
            show_board(self.board.as_ref(), &mut self.board_line, &self.builder);
        }
        self.watch_folders(&workspace)
    }

    /// Whether `path` is outside every problem. A judge's manifest changes with each new file, and
    /// so counts only while a missing dependency may be what keeps a solution from compiling.
    fn is_shared_code(&self, path: &Path) -> bool {
        let Ok(inside) = path.strip_prefix(self.root.join(SOLUTIONS)) else { return true };
        let is_broken = |name: &String| {
            LastResults::of_workspace(self.root)
                .get(name)
                .is_none_or(|it| it.verdict == Verdict::CompileError)
        };
        match inside.iter().nth(1).and_then(|part| part.to_str()) {
            Some("Cargo.toml") => self.active.iter().any(is_broken),
            part => part == Some("src") || inside.iter().count() == 2,
        }
    }

    /// Makes what was saved the active submissions, and returns whether they are to be tested. A
    /// template that has just arrived is not.
    fn follow(&mut self, touched: &[&Submission], changed: &[PathBuf]) -> bool {
        let is_worked_on =
            |it: &&&Submission| self.active.contains(&it.name()) || !it.is_unsolved();
        let touched: Vec<_> = touched.iter().filter(is_worked_on).collect();
        let saved: Vec<_> = touched
            .iter()
            .filter(|it| changed.contains(&it.source()))
            .map(|it| it.name())
            .collect();
        if !saved.is_empty() {
            self.active = saved;
        } else if let Some(first) = touched.first()
            && !touched.iter().any(|it| self.active.contains(&it.name()))
        {
            self.active = vec![first.name()];
        }
        !touched.is_empty()
    }

    /// Writes the very text that was judged, and copies it if that is wanted and it passed.
    fn deliver(
        &self,
        workspace: &Workspace,
        submission: &Submission,
        outcome: TestOutcome,
    ) -> Result<()> {
        let file = workspace.submission_file(submission);
        let Some(built) = outcome.built else {
            if file.exists() {
                warn(format_args!("{} is left as it was, and is stale", shown(&file)));
            }
            return Ok(());
        };
        let doubt = match outcome.last_result {
            Some(last_result) => last_result.doubt().map(|doubt| format!(", which {doubt}")),
            None => Some(", which has not been tested".to_owned()),
        };
        update(&file, Ok(built.bundle.text.clone()), doubt.as_deref().unwrap_or(""))?;
        Digests::keep(workspace, submission, &built.bundle, &outcome.shared);
        if self.copies
            && doubt.is_none()
            && let Err(error) = clipboard::copy(&built.bundle.text, &submission.name())
        {
            warn(format_args!("{error:#}"));
        }
        Ok(())
    }
}

/// Shows the contest's line, if it is another than the one `shown` last.
fn show_board(board: Option<&Board>, shown: &mut String, builder: &Builder) {
    if let Some(line) = board.map(|board| board.line(builder)).filter(|line| line != shown) {
        tell(&line);
        *shown = line;
    }
}

fn update(file: &Path, text: Result<String>, doubt: &str) -> Result<()> {
    match text.and_then(|text| submissions::update(file, &text)) {
        Ok(true) => say(format_args!("wrote {}{doubt}", shown(file)))?,
        Ok(false) => {}
        Err(error) if error.is::<crate::bundle::CompileError>() => warn(format_args!(
            "{} is left as it was, for its solution does not compile",
            shown(file)
        )),
        Err(error) => warn(harmless(&format!("{} is left as it was: {error:#}", shown(file)))),
    }
    Ok(())
}
