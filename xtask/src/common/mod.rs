//! What every part uses: configuration, files, text, the terminal and the cache.

pub(crate) mod cache;
pub(crate) mod cancel;
pub(crate) mod clipboard;
pub(crate) mod config;
pub(crate) mod desktop;
pub(crate) mod files;
pub(crate) mod names;
pub(crate) mod parallel;
pub(crate) mod status;
pub(crate) mod system;
pub(crate) mod terminal;
pub(crate) mod text;
pub(crate) mod toml_file;
