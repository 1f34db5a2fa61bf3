//! The clipboard: the system's own, tmux's, or the terminal's.

use std::env;
use std::fs::OpenOptions;
use std::io::{self, IsTerminal, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::common::system;
use crate::common::terminal::tell;
use crate::common::text::read_text_from;

/// Whether the user sits at another machine, whose clipboard and browser are out of our reach.
pub(crate) fn is_remote() -> bool {
    ["SSH_CONNECTION", "SSH_TTY"].iter().any(|name| env::var_os(name).is_some())
}

/// Copies `text`, which messages call `what`, and says how far it is known to have come.
pub(crate) fn copy(text: &str, what: &str) -> Result<()> {
    if !is_remote()
        && let Some(means) = system::copy(text)
    {
        tell(format_args!("copied {what} {means}"));
    } else if env::var_os("TMUX").is_some() {
        if !load_tmux_buffer(text).unwrap_or(false) {
            bail!(
                "tmux did not take the text\nhelp: use tmux 3.2 or later, install wl-copy, xclip or xsel, or use `pasteup bundle --stdout`"
            );
        }
        tell(format_args!(
            "copied {what} to tmux's buffer, and to the clipboard if the terminal allows OSC 52"
        ));
    } else if ask_terminal(text).is_ok() {
        tell(format_args!("sent {what} to the terminal, which copies it if it allows OSC 52"));
    } else {
        let cause = if is_remote() { "this ssh session has no terminal" } else { "none was found" };
        bail!(
            "cannot reach a clipboard: {cause}\n\
             help: install wl-copy, xclip or xsel, use a terminal with OSC 52, or use `pasteup bundle --stdout`"
        );
    }
    Ok(())
}

/// The normalised text on the clipboard.
pub(crate) fn paste() -> Result<String> {
    let from_tmux = || {
        let output = env::var_os("TMUX")
            .and_then(|_| Command::new("tmux").args(["save-buffer", "-"]).output().ok());
        output.filter(|output| output.status.success()).map(|output| output.stdout)
    };
    let text = system::paste().or_else(from_tmux).context(
        "cannot read the clipboard\nhelp: install wl-paste, xclip or xsel, or paste into the terminal",
    )?;
    read_text_from(text.as_slice()).context("cannot read the clipboard")
}

fn ask_terminal(text: &str) -> io::Result<()> {
    let request = format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text));
    if io::stderr().is_terminal() {
        return io::stderr().write_all(request.as_bytes());
    }
    OpenOptions::new().write(true).open("/dev/tty")?.write_all(request.as_bytes())
}

/// By default tmux drops a program's OSC 52. With `-w`, from 3.2 on, it sends its own.
fn load_tmux_buffer(text: &str) -> io::Result<bool> {
    let mut tmux = Command::new("tmux");
    let mut child = tmux
        .args(["load-buffer", "-w", "-"])
        .stdin(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let written =
        child.stdin.take().is_some_and(|mut stdin| stdin.write_all(text.as_bytes()).is_ok());
    Ok(child.wait()?.success() && written)
}
