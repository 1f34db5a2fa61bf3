//! `pasteup extension`.

use std::path::Path;

use anyhow::Result;

use crate::browser::write_extension;
use crate::common::files::shown;
use crate::common::status::Status;
use crate::common::terminal::{say, tell};

pub(super) fn run(folder: &Path, port: Option<u16>) -> Result<Status> {
    write_extension(folder, port)?;
    say(format_args!("wrote the extension into {}", shown(folder)))?;
    tell(
        "next: load it, and keep the folder\n  \
         Chromium: open chrome://extensions, turn on Developer mode, press \"Load unpacked\", and choose the folder\n  \
         Firefox: open about:debugging#/runtime/this-firefox, press \"Load Temporary Add-on\", and choose its manifest.json\n\
         then run `pasteup watch --listen`, and press the extension's button on a problem or a contest",
    );
    Ok(Status::Fine)
}
