//! The command line, and a module for each command.

mod args;
mod board;
pub(crate) mod commands;
mod equip;
mod saves;
mod subject;
mod toolchain;
