//! Bundles a Cargo binary into one file for an online judge, and judges it locally.
//!
//! The product is the `pasteup` command. As a library it offers that command as [`run`], and the
//! [`Suite`] that a workspace's snapshot tests call.
#![warn(missing_docs)]

// Each of these imports only the ones below it.
mod cli;

mod browser;

mod testing;

mod workspace;

mod leetcode;

mod bundle;

mod common;

pub use cli::commands::run;
pub use testing::suite::{Suite, Transcript};
