//! Linux and macOS, where other programs hold the clipboard.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The keys that end what is typed into a program.
pub(crate) const END_OF_INPUT: &str = "Ctrl-D";

/// The variable that names the temporary folder.
pub(crate) const TEMP_VARIABLE: &str = "TMPDIR";

/// The file to read the keyboard from, whatever standard input is.
pub(crate) const TERMINAL: &str = "/dev/tty";

/// Commands that may open a web page.
pub(crate) const PAGE_OPENERS: &[&str] =
    if cfg!(target_os = "macos") { &["open"] } else { &["xdg-open", "wslview"] };

/// The last of each list is for WSL.
const COPY: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];
const PASTE: [&[&str]; 5] = [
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
];

/// Puts `text` on this machine's clipboard, and returns how, such as `with xclip`.
pub(crate) fn copy(text: &str) -> Option<String> {
    let words = COPY.into_iter().find(|words| pipe_to(words, text).unwrap_or(false))?;
    Some(format!("with {}", words[0]))
}

/// The text on this machine's clipboard.
pub(crate) fn paste() -> Option<Vec<u8>> {
    let outputs = PASTE.into_iter().filter_map(|words| clipboard_command(words).output().ok());
    outputs.filter(|output| output.status.success()).map(|output| output.stdout).next()
}

fn clipboard_command(words: &[&str]) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]);
    // pbcopy and pbpaste take their encoding from the locale, which a task of an editor may lack.
    if words[0].starts_with("pb") {
        command.env("LC_ALL", "en_US.UTF-8");
    }
    command
}

fn pipe_to(words: &[&str], text: &str) -> io::Result<bool> {
    let mut command = clipboard_command(words);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    // Windows reads anything but UTF-16 in its legacy code page.
    let bytes = match words[0] {
        "clip.exe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.as_bytes().to_vec(),
    };
    let written = child.stdin.take().is_some_and(|mut stdin| stdin.write_all(&bytes).is_ok());
    Ok(child.wait()?.success() && written)
}

/// What to start for the first word of a user's command.
pub(crate) fn find_program(name: &str) -> PathBuf {
    name.into()
}

/// Keeps the terminal's Ctrl-C from reaching `command`.
pub(crate) fn shield_from_interrupts(command: &mut Command) {
    command.process_group(0);
}

/// Opens a file whose holder locks it. For any other, that fails while the holder has it open.
pub(crate) fn open_locked(
    options: &mut OpenOptions,
    path: &Path,
    is_holder: bool,
) -> io::Result<File> {
    lock(options.open(path)?, if is_holder { libc::LOCK_EX } else { libc::LOCK_SH | libc::LOCK_NB })
}

/// Opens a file for reading. While it is open, [`remove_unless_kept`] fails on it.
pub(crate) fn open_to_keep(path: &Path) -> io::Result<File> {
    // A file system that has no locks can still run programs.
    lock(File::open(path)?, libc::LOCK_SH).or_else(|_| File::open(path))
}

pub(crate) fn remove_unless_kept(path: &Path) -> io::Result<()> {
    let _alone = lock(File::open(path)?, libc::LOCK_EX | libc::LOCK_NB)?;
    fs::remove_file(path)
}

fn lock(file: File, kind: libc::c_int) -> io::Result<File> {
    // SAFETY: the descriptor is open.
    match unsafe { libc::flock(file.as_raw_fd(), kind) } {
        0 => Ok(file),
        _ => Err(io::Error::last_os_error()),
    }
}

/// Keeps Ctrl-C from ending this process, while one that it has started has a use for that key.
pub(crate) fn leave_interrupts_to_children() {
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(libc::SIGINT, libc::SIG_IGN) };
}
