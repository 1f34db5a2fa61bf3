//! An index of the library behind a workspace's facade, made from its items' own docs.
//!
//! `modules` reads the sources, `index` lists what is public, `docs` takes an item's purpose, cost
//! and example from its doc comment, and `search` ranks the items for some words.

mod docs;
mod index;
mod modules;
mod search;

pub(crate) use index::{Item, items, top_level_names};
pub(crate) use search::search;
