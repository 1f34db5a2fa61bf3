//! The files of pasteup's own browser extension.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::user_files;
use crate::common::files::{list, shown, write_atomically};
use crate::common::text::read_text;

const PORTS: (&str, &str) = ("ports.js", include_str!("../../templates/extension/ports.js"));

/// The manifest comes first: it marks the folder as ours, should the rest be cut short.
const FILES: [(&str, &str); 5] = [
    ("manifest.json", include_str!("../../templates/extension/manifest.json")),
    ("background.js", include_str!("../../templates/extension/background.js")),
    ("page.js", include_str!("../../templates/extension/page.js")),
    ("tab.js", include_str!("../../templates/extension/tab.js")),
    PORTS,
];

/// Writes the extension into `folder`, which is new, empty, or holds an earlier one. With a `port`,
/// it asks only there.
pub(crate) fn write_extension(folder: &Path, port: Option<u16>) -> Result<()> {
    let is_ours =
        read_text(&folder.join(FILES[0].0)).is_ok_and(|it| it.contains("pasteup@localhost"));
    ensure!(
        is_ours || !folder.is_file() && list(folder)?.is_empty(),
        "{} is not empty, and is left as it is\nhelp: name a new folder",
        shown(folder)
    );
    for (name, text) in FILES {
        let text = match (port, text.split_once('[')) {
            (Some(port), Some((start, _))) if name == PORTS.0 => format!("{start}[{port}];\n"),
            _ => text.to_owned(),
        };
        write_atomically(&folder.join(name), text.as_bytes())?;
    }
    user_files::note_extension().context("cannot note that you have the extension")
}
