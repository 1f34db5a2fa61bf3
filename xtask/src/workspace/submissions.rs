//! The `submissions` folder: where each bundle goes, and what there is out of date.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{SOLUTIONS, Submission, Workspace};
use crate::common::files::{list, remove_stale_drafts, shown, write_atomically};
use crate::common::text::{part, size};

const FOLDER: &str = "submissions";

/// What is wrong with the file at `path`, given that it should hold `text`.
pub(crate) fn fault(path: &Path, text: &str) -> Option<&'static str> {
    match fs::read(path) {
        Err(_) => Some("missing"),
        // Git may have checked it out with CRLF.
        Ok(old)
            if old == text.as_bytes()
                || String::from_utf8_lossy(&old).replace("\r\n", "\n") == text =>
        {
            None
        }
        Ok(_) => Some("stale"),
    }
}

/// Makes the file at `path` hold `text`, and returns whether that changed it.
pub(crate) fn update(path: &Path, text: &str) -> Result<bool> {
    if fault(path, text).is_none() {
        return Ok(false);
    }
    ensure!(
        is_bundle(path) || size(path) == 0 && !is_solution(path),
        "{} was not written by pasteup, so pasteup will not overwrite it\nhelp: move it, or delete it",
        shown(path)
    );
    remove_stale_drafts(path.parent().unwrap_or(path));
    write_atomically(path, text.as_bytes()).map(|()| true)
}

/// Whether a link leads from `path` to a problem's folder, whose `main.rs` may be an old bundle.
fn is_solution(path: &Path) -> bool {
    let real = path.canonicalize().unwrap_or_default();
    real.ancestors().skip(3).take(2).any(|folder| folder.ends_with(SOLUTIONS))
}

/// Whether the file is one that pasteup made, as its first line says.
pub(crate) fn is_bundle(path: &Path) -> bool {
    part(path, 0, 300).trim_start_matches('\u{feff}').starts_with(crate::bundle::HEADER)
        && !is_solution(path)
}

/// Removes an orphan, and the folders that this leaves empty.
pub(crate) fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if path.exists() => {
            return Err(error).context(format!("cannot remove {}", shown(path)));
        }
        _ => path.ancestors().skip(1).take(2).for_each(|folder| _ = fs::remove_dir(folder)),
    }
    Ok(())
}

impl Workspace {
    /// Where the bundle of `submission` belongs.
    pub(crate) fn submission_file(&self, submission: &Submission) -> PathBuf {
        self.root.join(FOLDER).join(submission.name()).join("main.rs")
    }

    /// The submission files whose solutions are gone, each with its judge.
    pub(crate) fn orphans(&self) -> Result<Vec<(String, PathBuf)>> {
        let known: HashSet<String> = self.submissions().map(|it| it.name()).collect();
        let mut orphans = Vec::new();
        for (site, folder) in list(&self.root.join(FOLDER))? {
            for (id, folder) in list(&folder)? {
                if !known.contains(&format!("{site}/{id}")) && folder.join("main.rs").is_file() {
                    orphans.push((site.clone(), folder.join("main.rs")));
                }
            }
        }
        Ok(orphans)
    }
}
