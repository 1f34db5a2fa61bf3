//! The command line, and a module for each command.

mod args;
mod board;
mod changes;
pub(crate) mod commands;
mod equip;
mod subject;
