//! Noticing saved files, by looking at their times again and again: that works on every file system,
//! and however an editor saves.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use crate::testing::tester::BEST_SCORES;
use crate::workspace::cases::LAST_OUTPUTS;

/// The pause between looks at the solutions: at least this, and twenty times what a look takes.
const SHORTEST_PAUSE: Duration = Duration::from_millis(15);

/// The library has many more files and is saved less often, so only every so many looks take it in.
const LIBRARY_EVERY: usize = 16;

/// A save is whole once the files have stood still for this long.
const SETTLING: Duration = Duration::from_millis(3);

/// The time and size of each file watched.
pub(crate) type Stamps = BTreeMap<PathBuf, (SystemTime, u64)>;

/// Waits until files differ from `seen`, and returns them. Now and then it calls `idle`.
pub(crate) fn wait_for_change(
    folders: &[PathBuf],
    solutions: &Path,
    seen: &mut Stamps,
    mut idle: impl FnMut(),
) -> Vec<PathBuf> {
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
        if look % LIBRARY_EVERY == 0 {
            idle();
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

pub(crate) fn stamps(folders: &[PathBuf]) -> Stamps {
    let (mut stamps, mut waiting) = (Stamps::new(), folders.to_vec());
    while let Some(folder) = waiting.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name(), entry.path());
            let name = name.to_string_lossy();
            // Editors' swap files and backups, and what no bundle is made from.
            let is_noise = name.starts_with(['.', '#'])
                || name.ends_with('~')
                || !name.contains('.')
                || name == BEST_SCORES;
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                let is_ignored = name.starts_with('.')
                    || ["target", "snapshots", "tests", LAST_OUTPUTS].contains(&&*name);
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
