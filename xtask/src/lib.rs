//! Bundles a Cargo binary into one file for an online judge, and judges it locally.
//!
//! The product is the `pasteup` command. As a library it offers that command as [`run`], and the
//! [`Suite`] that a workspace's snapshot tests call.
#![warn(missing_docs)]

mod board;
mod browser;
mod bundle;
mod cache;
mod changes;
mod cli;
mod clipboard;
mod commands;
mod config;
mod desktop;
mod equip;
mod exam;
mod files;
mod grading;
mod growth;
mod import;
mod judge;
mod leetcode;
mod library;
mod locate;
mod names;
mod parallel;
mod pipeline;
mod problem;
mod profile;
mod report;
mod rustc;
mod settings;
mod status;
mod stress;
mod suite;
mod target;
mod terminal;
mod text;
mod toml_file;

pub use commands::run;
pub use suite::{Suite, Transcript};
