//! Windows.

use std::fs::{self, File, OpenOptions};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

pub(crate) const END_OF_INPUT: &str = "Ctrl-Z and Enter";
pub(crate) const TEMP_VARIABLE: &str = "TMP";
pub(crate) const TERMINAL: &str = "CONIN$";
pub(crate) const PAGE_OPENERS: &[&str] = &["rundll32 url.dll,FileProtocolHandler"];

pub(crate) fn copy(text: &str) -> Option<String> {
    clipboard_win::set_clipboard_string(text).ok().map(|()| "to the clipboard".to_owned())
}

pub(crate) fn paste() -> Option<Vec<u8>> {
    clipboard_win::get_clipboard_string().ok().map(String::into_bytes)
}

/// std looks only for `NAME.exe`, and `code` and all that npm installs are `NAME.cmd`.
pub(crate) fn find_program(name: &str) -> PathBuf {
    let folders = env::var_os("PATH").unwrap_or_default();
    let in_folder =
        |folder: PathBuf| ["exe", "cmd", "bat"].map(|end| folder.join(format!("{name}.{end}")));
    env::split_paths(&folders)
        .flat_map(in_folder)
        .find(|it| it.is_file())
        .unwrap_or_else(|| name.into())
}

/// A new group of processes starts with Ctrl-C turned off.
pub(crate) fn shield_from_interrupts(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Opens a file whose holder locks it. For any other, that fails while the holder has it open.
pub(crate) fn open_locked(
    options: &mut OpenOptions,
    path: &Path,
    is_holder: bool,
) -> io::Result<File> {
    const SHARE_READ_AND_DELETE: u32 = 0b101;
    if is_holder {
        options.share_mode(SHARE_READ_AND_DELETE);
    }
    options.open(path)
}

pub(crate) fn open_to_keep(path: &Path) -> io::Result<File> {
    const SHARE_READ: u32 = 1;
    OpenOptions::new().read(true).share_mode(SHARE_READ).open(path)
}

pub(crate) fn remove_unless_kept(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub(crate) fn leave_interrupts_to_children() {
    // SAFETY: with no handler, the call only turns Ctrl-C off.
    unsafe { SetConsoleCtrlHandler(None, 1) };
}
