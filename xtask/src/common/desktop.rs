//! Opening a file in the user's editor, and a page in their browser.

use std::env;
use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::common::clipboard::is_remote;
use crate::common::config::Config;
use crate::common::system::{PAGE_OPENERS, find_program, shield_from_interrupts};

/// A launcher that has not failed by then is taken to be at work.
const LAUNCH_TIME: Duration = Duration::from_millis(50);

/// The user's editor, as a command that takes a file.
pub(crate) struct Editor(Vec<String>);

impl Editor {
    pub(crate) fn find(config: &Config) -> Result<Self> {
        let from_variable = || ["VISUAL", "EDITOR"].into_iter().find_map(variable_words);
        config.editor.clone().or_else(from_variable).map(Self).context(
            "no editor is set\nhelp: set VISUAL, or write `editor = [\"code\", \"-r\"]` at the top of pasteup.toml",
        )
    }

    /// Opens `file` in this terminal, and waits for the editor to end.
    pub(crate) fn edit(&self, file: &Path) -> Result<()> {
        let status = Command::new(find_program(&self.0[0])).args(&self.0[1..]).arg(file).status();
        status.map(drop).with_context(|| format!("cannot run the editor {}", self.0[0]))
    }

    /// Opens `file` in the background.
    pub(crate) fn show(&self, file: &Path) -> Result<()> {
        let is_running = launch(&self.0, file.as_os_str());
        ensure!(
            is_running.with_context(|| format!("cannot run the editor {}", self.0[0]))?,
            "the editor {} failed",
            self.0[0]
        );
        Ok(())
    }
}

/// Opens a web page in the user's browser, and returns whether that seems to have worked.
pub(crate) fn open_page(url: &str) -> bool {
    // The address may have come from a post, and must not pass for a flag, a file or a program.
    let is_page = ["https://", "http://"].iter().any(|scheme| url.starts_with(scheme));
    let usual = PAGE_OPENERS.iter().filter(|_| !is_remote()).filter_map(|line| words(line));
    let mut openers = variable_words("BROWSER").into_iter().chain(usual);
    is_page
        && !url.contains(|letter: char| letter.is_control() || letter.is_whitespace())
        && openers.any(|words| launch(&words, url.as_ref()).unwrap_or(false))
}

fn variable_words(name: &str) -> Option<Vec<String>> {
    let line = env::var(name).ok()?;
    if Path::new(&line).is_file() { Some(vec![line]) } else { words(&line) }
}

/// What is in double quotes is one word, as in `"C:\Program Files\Editor\edit.exe" --wait`.
fn words(line: &str) -> Option<Vec<String>> {
    let pieces = line.split('"').zip([false, true].into_iter().cycle());
    let words =
        pieces.flat_map(
            |(piece, is_quoted)| {
                if is_quoted { vec![piece] } else { piece.split_whitespace().collect() }
            },
        );
    Some(Vec::from_iter(words.map(str::to_owned))).filter(|words| !words.is_empty())
}

/// Starts a program apart from the terminal. Returns `false` if it fails at once.
fn launch(words: &[String], last: &OsStr) -> io::Result<bool> {
    let mut command = Command::new(find_program(&words[0]));
    command
        .args(&words[1..])
        .arg(last)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    // Ctrl-C in this terminal must not close a browser or an editor.
    shield_from_interrupts(&mut command);
    let (mut child, (sender, ended)) = (command.spawn()?, mpsc::channel());
    thread::Builder::new().spawn(move || sender.send(child.wait().is_ok_and(|it| it.success())))?;
    Ok(ended.recv_timeout(LAUNCH_TIME).unwrap_or(true))
}
