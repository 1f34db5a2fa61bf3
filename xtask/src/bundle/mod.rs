//! Turns one program of a Cargo project, with the library code that it uses, into one source file.
//!
//! `cargo` gives the crate graph, `collect` reads each crate into the `model`, `reach` plans what
//! stays, and `emit` edits the authors' text to match. `search` refines that text, with `editions`
//! and `shake`, until it is the same `program` as the `reference`. `job` takes one bundle through this.

mod advice;
mod analysis;
mod cargo;
mod cfg;
mod collect;
mod editions;
mod emit;
mod entry;
mod error;
mod harness;
mod job;
mod libraries;
pub(crate) mod locate;
mod macros;
mod model;
mod options;
mod outcome;
mod procedural;
mod program;
mod project;
mod provided;
mod reach;
mod reading;
mod reference;
mod resolve;
mod rewrite;
pub(crate) mod rustc;
mod scopes;
mod search;
mod session;
mod shake;
mod sites;
mod streams;
pub(crate) mod syntax;
mod verify;
mod versions;

pub(crate) use self::cargo::{Features, workspace_cache};
pub(crate) use self::emit::HEADER;
pub(crate) use self::entry::{Entry, ProgramChoice};
pub(crate) use self::error::CompileError;
pub(crate) use self::harness::{Declared, Ending, Harness, OwnMain};
pub(crate) use self::libraries::LibraryCrate;
pub(crate) use self::options::{Options, Overrides, Verification};
pub(crate) use self::outcome::{Bundle, Paste};
pub(crate) use self::project::Project;
pub(crate) use self::reference::LinkedReference;
pub(crate) use self::session::Eager;
pub(crate) use self::versions::note_on_judges_compiler;
