//! The `pasteup` command, run as a user would run it, in small workspaces made for each test.

mod bundle;
mod bundler;
mod compare;
mod comparing;
#[cfg(unix)]
mod compilers;
mod contests;
#[cfg(unix)]
mod debugger;
mod failures;
mod find;
mod fixture;
mod help;
mod init;
mod leetcode;
mod leetcode_modules;
mod leetcode_shapes;
mod leetcode_site;
mod library_table;
mod list;
mod listen;
#[cfg(target_os = "linux")]
mod manual;
mod named_files;
mod new;
#[cfg(unix)]
mod protocols;
#[cfg(target_os = "linux")]
mod recovery;
#[cfg(unix)]
mod round;
#[cfg(unix)]
mod scored;
#[cfg(target_os = "linux")]
mod stacks;
mod stress;
mod tidy;
#[cfg(unix)]
mod unchecked;
#[cfg(target_os = "linux")]
mod update;
mod verdicts;
mod watch;
