//! pasteup's library and your own crates, behind one name.
//!
//! To add a crate: `cargo new --lib crates/lib/mine`, add `mine = { path = "../mine" }` to this
//! crate's dependencies, and write `pub extern crate mine;` below. It is then `algo::mine`.

pub use pasteup_algo::*;
