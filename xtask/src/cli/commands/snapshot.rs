//! `pasteup snapshot`, which `cargo test` calls for each of its tests in a user's workspace.
//!
//! The files and the variables are insta's, so that `cargo insta review` works on them.

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, anyhow};

use crate::cli::subject::workspace_root;
use crate::common::files::{shown, write_atomically};
use crate::common::status::Status;
use crate::common::terminal::{harmless, say, tell};
use crate::common::text::read_text;
use crate::testing::suite::Suite;

const HEADER: &str = "---\nsource: tests/submissions.rs\n---\n";

/// With no `submission`, it checks what belongs to none.
pub(super) fn run(submission: Option<&str>, here: &Path) -> Result<Status> {
    let suite = Suite::open_for(workspace_root(here)?, |it| submission == Some(&it.name()))?;
    let Some(submission) = submission else {
        return suite.check_tree().map(|()| Status::Fine).map_err(|error| anyhow!(error));
    };
    match suite.transcript(submission).map_err(|error| anyhow!("{submission}: {error}"))? {
        Some(it) => compare(&it.folder.join(submission.replace('/', "-") + ".snap"), &it.text),
        None => say(format_args!("{submission} is unsolved, and skipped")).map(|()| Status::Fine),
    }
}

fn compare(file: &Path, transcript: &str) -> Result<Status> {
    let stored = file.exists().then(|| read_text(file)).transpose()?;
    let body = stored.as_deref().map(|text| text.split_once("\n---\n").map_or(text, |it| it.1));
    let (pending, new) =
        (file.with_extension("snap.new"), format!("{HEADER}{}\n", transcript.trim_end()));
    let update = env::var("INSTA_UPDATE").unwrap_or_default();
    let is_same = body.is_some_and(|body| body.trim_end() == transcript.trim_end());
    if is_same
        || ["always", "force", "1"].contains(&&*update)
        || update == "unseen" && body.is_none()
    {
        if !is_same {
            write_atomically(file, new.as_bytes())?;
        }
        let _ = fs::remove_file(pending);
        return Ok(Status::Fine);
    }
    if update != "no" && (update == "new" || env::var_os("CI").is_none()) {
        write_atomically(&pending, new.as_bytes())?;
    }
    tell(harmless(&format!(
        "{} {}\nhelp: `INSTA_UPDATE=always cargo test` keeps what the submission prints now",
        shown(file),
        body.map_or("is missing".to_owned(), |body| first_difference(body, transcript))
    )));
    Ok(if env::var("INSTA_FORCE_PASS").is_ok_and(|it| it == "1") {
        Status::Fine
    } else {
        Status::Found
    })
}

fn first_difference(stored: &str, transcript: &str) -> String {
    let same = Vec::from_iter(stored.lines().zip(transcript.lines()).take_while(|(a, b)| a == b));
    let case = same.iter().rev().find_map(|line| line.0.strip_prefix("== "));
    let [old, new] =
        [stored, transcript].map(|text| text.lines().nth(same.len()).unwrap_or("(the end)"));
    format!(
        "differs{}\n- {old}\n+ {new}",
        case.map_or(String::new(), |it| format!(" at the case {it}"))
    )
}
