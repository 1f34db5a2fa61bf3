//! The `pasteup` command, run as a user would run it, in small workspaces made for each test.

mod bundle;
mod bundler;
mod comparing;
mod find;
mod fixture;
mod help;
mod init;
mod leetcode;
mod leetcode_shapes;
mod library_table;
mod listen;
mod new;
#[cfg(target_os = "linux")]
mod recovery;
mod stress;
#[cfg(target_os = "linux")]
mod verdicts;
mod watch;
