//! Parsing a text that belongs to no crate, for readers outside the bundler.

use std::panic::resume_unwind;
use std::thread;

use anyhow::{Context, Result, anyhow};
use ra_ap_parser::TopEntryPoint;

use super::lex::lex;
use super::limits::{STACK_BYTES, check_nesting};
use super::span::CrateId;
use super::tree::{Node, Tree};
use crate::common::config::judge::Edition;

/// Parses `text` as a source file, and hands its root to `read`. The parser recovers from syntax
/// errors, so only a text that cannot be split into balanced tokens is refused.
pub(crate) fn read_file<T: Send>(text: &str, read: impl FnOnce(Node) -> T + Send) -> Result<T> {
    let parse = || {
        // In 2021 `gen` is still a name, and all else of 2024 parses too.
        let tokens = lex(text, CrateId(0).root_source(), Edition::E2021)
            .map_err(|error| anyhow!(error.cause))?;
        check_nesting(&tokens).map_err(|(_, cause)| anyhow!(cause))?;
        let tree = Tree::parse(tokens, &TopEntryPoint::SourceFile);
        tree.root().map(read).context("the parser gave no tree")
    };
    thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, parse)?;
        parser.join().unwrap_or_else(|panic| resume_unwind(panic))
    })
}
