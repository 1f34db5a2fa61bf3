//! The helper that every generated snapshot test calls, here and in a workspace from `pasteup init`.
//!
//! `INSTA_UPDATE=always cargo test` writes the snapshots. That cannot make a wrong answer pass:
//! an output reaches its snapshot only after the judge has accepted it.
#![warn(missing_docs)]

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use pasteup::Suite;

/// Judges `submission`, such as `boj/2193-top-down`, in the workspace at `root`, and holds what it
/// prints against `snapshots/<judge>-<id>[-<variant>].snap` in its problem's folder.
///
/// # Panics
/// On a verdict that is not AC, a stale file in `submissions`, or a snapshot that differs.
pub fn check(root: impl AsRef<Path>, submission: &str) {
    let transcript = suite(root.as_ref()).transcript(submission);
    let Some(transcript) = transcript.unwrap_or_else(|error| panic!("{submission}: {error}"))
    else {
        // Not `eprintln!`, which the test harness hides when a test passes.
        let _ = writeln!(io::stderr(), "{submission} is unsolved, and skipped");
        return;
    };
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(&transcript.folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _help = ReviewHelp;
    settings.bind(|| insta::assert_snapshot!(submission.replace('/', "-"), transcript.text));
}

/// Corrects insta's own advice when a snapshot differs.
struct ReviewHelp;

impl Drop for ReviewHelp {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "help: run `cargo insta review --workspace`; without that flag it finds nothing"
            );
        }
    }
}

/// Checks what belongs to no one submission in the workspace at `root`.
///
/// # Panics
/// On an orphaned file in `submissions`, or a judge's manifest that is out of step with its folders.
pub fn check_tree(root: impl AsRef<Path>) {
    suite(root.as_ref()).check_tree().unwrap_or_else(|error| panic!("{error}"));
}

/// The tests of a workspace share one suite, so that each library file is read once.
fn suite(root: &Path) -> Arc<Suite> {
    static SUITES: Mutex<BTreeMap<PathBuf, Arc<Suite>>> = Mutex::new(BTreeMap::new());
    let open = || Arc::new(Suite::open(root).unwrap_or_else(|error| panic!("{error}")));
    let mut suites = SUITES.lock().unwrap_or_else(PoisonError::into_inner);
    suites.entry(root.to_owned()).or_insert_with(open).clone()
}
