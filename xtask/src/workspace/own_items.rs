//! Lets the items of the user's own library win over ours in the prelude that `init` wrote.
//!
//! Of two globs neither wins, so each of the user's items is also exported by name.

use std::path::Path;

use anyhow::Result;

use super::library::top_level_names;
use crate::common::files::write_atomically;
use crate::common::text::read_text;

const GLOB: &str = "    pub use mine::*;";
const MARK: &str = "}; // By name, so that yours win. pasteup keeps this line.";

/// Brings the facade's list in step with `crates/lib/mine`. A mistake there is left to rustc.
pub(super) fn export_by_name(root: &Path) -> Result<()> {
    let facade = root.join("crates/lib/algo/src/lib.rs");
    let (Ok(names), Ok(old)) =
        (top_level_names(&root.join("crates/lib/mine/src/lib.rs")), read_text(&facade))
    else {
        return Ok(());
    };
    let mut new = String::new();
    for line in old.split_inclusive('\n').filter(|line| !line.trim_end().ends_with(MARK)) {
        new += line;
        if line.trim_end() == GLOB && !names.is_empty() {
            let names = Vec::from_iter(names.iter().map(String::as_str)).join(", ");
            new += &format!(
                "    #[rustfmt::skip] pub use mine::{{{names}{MARK}{}",
                &line[GLOB.len()..]
            );
        }
    }
    if new == old { Ok(()) } else { write_atomically(&facade, new.as_bytes()) }
}
