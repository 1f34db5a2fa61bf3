//! The clipboard: through the system's program, through tmux, or through the terminal.

use std::env;
use std::fs::OpenOptions;
use std::io::{self, IsTerminal, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::common::terminal::tell;
use crate::common::text::read_text_from;

const COPY: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

const PASTE: [&[&str]; 6] = [
    &["pbpaste"],
    &["wl-paste", "--no-newline"],
    &["xclip", "-selection", "clipboard", "-out"],
    &["xsel", "--clipboard", "--output"],
    &[
        "powershell.exe",
        "-NoProfile",
        "-Command",
        "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard",
    ],
    &["tmux", "save-buffer", "-"],
];

/// Whether the user sits at another machine, whose clipboard and browser are out of our reach.
pub(crate) fn is_remote() -> bool {
    ["SSH_CONNECTION", "SSH_TTY"].iter().any(|name| env::var_os(name).is_some())
}

/// Copies `text`, which messages call `what`, and says how far it is known to have come.
pub(crate) fn copy(text: &str, what: &str) -> Result<()> {
    let takes = |words: &&[&str]| pipe_to(words, text).unwrap_or(false);
    if !is_remote()
        && let Some(words) = COPY.into_iter().find(takes)
    {
        tell(format_args!("copied {what} with {}", words[0]));
    } else if env::var_os("TMUX").is_some() {
        // By default tmux drops a program's OSC 52. With `-w`, from 3.2 on, it sends its own.
        if !takes(&&["tmux", "load-buffer", "-w", "-"][..]) {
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
    let read = |words: &&[&str]| {
        let output = Command::new(words[0]).args(&words[1..]).stdin(Stdio::null()).output();
        output.ok().filter(|output| output.status.success())
    };
    let usable = |words: &&&[&str]| words[0] != "tmux" || env::var_os("TMUX").is_some();
    let output = PASTE.iter().filter(usable).find_map(read).context(
        "cannot read the clipboard\nhelp: install wl-paste, xclip or xsel, or paste into the terminal",
    )?;
    read_text_from(output.stdout.as_slice()).context("cannot read the clipboard")
}

fn ask_terminal(text: &str) -> io::Result<()> {
    let request = format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text));
    if io::stderr().is_terminal() {
        return io::stderr().write_all(request.as_bytes());
    }
    OpenOptions::new().write(true).open("/dev/tty")?.write_all(request.as_bytes())
}

fn pipe_to(words: &[&str], text: &str) -> io::Result<bool> {
    let mut child = Command::new(words[0])
        .args(&words[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    // Windows reads anything but UTF-16 in its legacy code page.
    let bytes = match words[0] {
        "clip.exe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.as_bytes().to_vec(),
    };
    let written = child.stdin.take().is_some_and(|mut stdin| stdin.write_all(&bytes).is_ok());
    Ok(child.wait()?.success() && written)
}
