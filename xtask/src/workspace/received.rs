//! The contest that a running listener has received last, which other commands then mean by `a`.
//!
//! The listener holds a lock on the file, so the note ends with its process, however that ends.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::common::system::open_locked;

fn path(root: &Path) -> PathBuf {
    root.join("target/pasteup/received-contest")
}

/// Holds the note for as long as it lives.
pub(crate) struct ReceivedContest {
    _lock: File,
}

impl ReceivedContest {
    /// Notes the contest `<judge>/<contest>`. Any earlier note must have been dropped.
    pub(crate) fn note(root: &Path, contest: &str) -> io::Result<Self> {
        let path = path(root);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        // Another listener may hold the old file.
        let _ = fs::remove_file(&path);
        let mut file =
            open_locked(OpenOptions::new().write(true).create(true).truncate(true), &path, true)?;
        file.write_all(contest.as_bytes())?;
        Ok(Self { _lock: file })
    }

    pub(super) fn read(root: &Path) -> Option<String> {
        let is_held = open_locked(OpenOptions::new().write(true), &path(root), false).is_err();
        fs::read_to_string(path(root)).ok().filter(|_| is_held)
    }
}
