//! What the tests that `build.rs` writes call. The work is done by the `pasteup` on the `PATH`, or by
//! the one that `PASTEUP` names.

use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

/// Judges `submission`, such as `boj/1000`, and holds what it prints against its snapshot.
pub fn check(root: impl AsRef<Path>, submission: &str) {
    run(root.as_ref(), &[submission]);
}

/// Checks that no file in `submissions` is orphaned, and that no manifest is out of step.
pub fn check_tree(root: impl AsRef<Path>) {
    run(root.as_ref(), &[]);
}

fn run(root: &Path, arguments: &[&str]) {
    let mut pasteup = Command::new(std::env::var_os("PASTEUP").unwrap_or("pasteup".into()));
    let output = match pasteup.args(["snapshot", "--"]).args(arguments).current_dir(root).output() {
        Ok(output) => output,
        Err(cause) => panic!("cannot run pasteup: {cause}\nhelp: install it, or set PASTEUP"),
    };
    // Not `print!`, which the test harness hides when a test passes.
    let _ = io::stderr().write_all(&output.stdout);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
