//! Putting text on the clipboard: through the system's program, or through the terminal.

use std::env;
use std::fs::OpenOptions;
use std::io::{self, IsTerminal, Write};
use std::process::{Command, Stdio};

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};

const PROGRAMS: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

/// Copies `text`, and returns by what means.
pub(crate) fn copy(text: &str) -> Result<&'static str> {
    // Over ssh, the clipboard that the user pastes from is at the terminal's end.
    let remote = ["SSH_CONNECTION", "SSH_TTY"].iter().any(|name| env::var_os(name).is_some());
    let by_program = || PROGRAMS.iter().find(|words| pipe_to(words, text).unwrap_or(false));
    if !remote && let Some(words) = by_program() {
        return Ok(words[0]);
    }
    let request = format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text));
    let sent = if io::stderr().is_terminal() {
        io::stderr().write_all(request.as_bytes())
    } else {
        let terminal = OpenOptions::new().write(true).open("/dev/tty");
        terminal.and_then(|mut terminal| terminal.write_all(request.as_bytes()))
    };
    if sent.is_err() {
        let cause = if remote { "this ssh session has no terminal" } else { "none was found" };
        bail!(
            "cannot reach a clipboard: {cause}\n\
             help: install wl-copy, xclip or xsel, use a terminal with OSC 52, or use --stdout"
        );
    }
    Ok("OSC 52, which the terminal must allow")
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
