//! Noticing saved files, by the system's events.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::common::cancel::ALL_WORK;
use crate::common::files::{list, real_path, shown};
use crate::testing::tester::is_output;

/// A save is whole once no event has come for this long.
const SETTLING: Duration = Duration::from_millis(3);

/// How often a wait gives its caller a turn.
const IDLE_TURN: Duration = Duration::from_millis(250);

/// What is watched: each path with its links followed, and as the caller names it.
type Watched = BTreeMap<PathBuf, PathBuf>;

/// The saves in some folders and files. Each one cancels the work that is under way.
pub(crate) struct Saves {
    watcher: RecommendedWatcher,
    folders: BTreeSet<(PathBuf, bool)>,
    watched: Arc<Mutex<Watched>>,
    sender: Sender<PathBuf>,
    saved: Receiver<PathBuf>,
    /// When the work that is under way began.
    begun: SystemTime,
}

impl Saves {
    pub(crate) fn new() -> Result<Self> {
        let (watched, (sender, saved)) = (Arc::<Mutex<Watched>>::default(), mpsc::channel());
        let (known, events) = (watched.clone(), sender.clone());
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let paths = event.into_iter().flat_map(changed_paths);
            let known = known.lock().unwrap_or_else(PoisonError::into_inner);
            for path in paths.filter_map(|path| as_named(&known, &path)) {
                ALL_WORK.set(true);
                _ = events.send(path);
            }
        });
        let watcher = watcher.context("cannot watch for saves")?;
        Ok(Self {
            watcher,
            folders: BTreeSet::new(),
            watched,
            sender,
            saved,
            begun: SystemTime::now(),
        })
    }

    /// Watches a folder with all in it, or a file, which need not exist yet.
    pub(crate) fn watch(&mut self, path: &Path) -> Result<()> {
        let (Ok(parent), Some(name)) = (real_path(path.parent().unwrap_or(path)), path.file_name())
        else {
            return Ok(());
        };
        let real = real_path(path).unwrap_or_else(|_| parent.join(name));
        // An editor may replace a file, so its folder is watched.
        let is_whole = real.is_dir();
        let folder = if is_whole { &real } else { real.parent().unwrap_or(&real) }.to_owned();
        let mut watched = self.watched.lock().unwrap_or_else(PoisonError::into_inner);
        let is_new = watched.insert(real, path.to_owned()).is_none();
        drop(watched);
        let is_covered =
            folder.ancestors().any(|above| self.folders.contains(&(above.to_owned(), true)));
        if !is_covered && self.folders.insert((folder.clone(), is_whole)) {
            let mode =
                if is_whole { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
            self.watcher
                .watch(&folder, mode)
                .with_context(|| format!("cannot watch {}", shown(&folder)))?;
        }
        // The work that has named this file may have read it before a save.
        let is_recent = |time: SystemTime| (self.begun..SystemTime::now()).contains(&time);
        if is_new && !is_whole && path.metadata().and_then(|it| it.modified()).is_ok_and(is_recent)
        {
            _ = self.sender.send(path.to_owned());
        }
        Ok(())
    }

    /// Waits for a save, and returns the files that have changed. Now and then it calls `idle`.
    pub(crate) fn wait(&mut self, mut idle: impl FnMut()) -> BTreeSet<PathBuf> {
        let mut ahead = Vec::new();
        while ahead.is_empty() {
            match self.saved.recv_timeout(IDLE_TURN) {
                Ok(path) => ahead.push(path),
                Err(_) => idle(),
            }
        }
        loop {
            ALL_WORK.set(false);
            let Ok(path) = self.saved.recv_timeout(SETTLING) else { break };
            ahead.push(path);
        }
        self.begun = SystemTime::now();
        // What a new folder holds may have come before it was watched.
        let mut changed = BTreeSet::new();
        while let Some(path) = ahead.pop() {
            // Wine goes on reporting a folder that was moved into place under its old name.
            if cfg!(windows)
                && let Some(real) = real_path(&path).ok().filter(|it| it.is_dir())
            {
                _ = self.watcher.watch(&real, RecursiveMode::Recursive);
            }
            ahead.extend(list(&path).into_iter().flatten().map(|(_, inner)| inner));
            changed.insert(path);
        }
        changed
    }
}

fn changed_paths(event: Event) -> Vec<PathBuf> {
    match event.kind {
        EventKind::Access(_) => Vec::new(),
        EventKind::Modify(ModifyKind::Name(_)) => event.paths,
        // Windows tells of a folder whenever an entry of it changes, but the others in it have not.
        EventKind::Modify(_) => event.paths.into_iter().filter(|path| !path.is_dir()).collect(),
        _ => event.paths,
    }
}

/// `path` as the caller would name it, if it is watched and a build or a test may read it.
fn as_named(watched: &Watched, path: &Path) -> Option<PathBuf> {
    let (real, named) = path.ancestors().find_map(|above| watched.get_key_value(above))?;
    let inside = path.strip_prefix(real).ok()?;
    let is_noise = |part: &std::ffi::OsStr| {
        let name = part.to_string_lossy();
        // Editors' swap files and backups, and what Cargo and pasteup write.
        name.starts_with(['.', '#']) || name.ends_with('~') || name == "target" || is_output(&name)
    };
    (!inside.iter().any(is_noise)).then(|| named.iter().chain(inside).collect())
}
