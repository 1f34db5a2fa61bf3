//! `pasteup init`.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::common::files::{list, shown, write_new, write_new_folder};
use crate::common::status::Status;
use crate::common::terminal::{say, tell};
use crate::workspace::scaffold::FILES;
use crate::workspace::vendor::{self, Release};

pub(super) fn run(folder: &Path, library: Option<&str>, here: &Path) -> Result<Status> {
    let copy = vendor::new_copy(&Release::fetch(library, here)?)?.into_iter();
    let mut files =
        Vec::from_iter(FILES.map(|(name, text)| (name.to_owned(), text.replace("\r\n", "\n"))));
    files.splice(
        files.len() - 1..files.len() - 1,
        copy.map(|(name, text)| (format!("{}/{name}", vendor::FOLDER), text)),
    );
    // A repository that was just made, or an `init` that was cut short, is as good as empty.
    let is_ours = |name: &str| {
        files.iter().any(|(file, text)| {
            file == name && fs::read(folder.join(name)).is_ok_and(|it| it == text.as_bytes())
        })
    };
    let is_cut_short = is_ours("build.rs") && !folder.join("Cargo.toml").exists();
    let is_harmless = |name: &str| {
        is_ours(name) && name != "Cargo.toml" || name == "README.md" || name.starts_with("LICENSE")
    };
    ensure!(
        !folder.is_file()
            && (is_cut_short || list(folder)?.iter().all(|(name, _)| is_harmless(name))),
        "{} is not empty, and is left as it is\nhelp: name a new folder",
        shown(folder)
    );
    // An existing folder is filled, not replaced: somebody's shell may stand in it.
    if folder.exists() || !write_new_folder(folder, &files)? {
        for (name, text) in &files {
            write_new(&folder.join(name), text.as_bytes())?;
        }
    }
    say(format_args!("made the workspace {}", shown(folder)))?;
    tell("next: go into it, and run `pasteup watch --listen` or `pasteup new boj/1000`");
    Ok(Status::Fine)
}
