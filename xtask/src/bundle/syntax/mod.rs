//! Source text as tokens and trees, through rust-analyzer's parser, which knows every edition.

mod lex;
mod limits;
mod migrate;
mod print;
mod source;
mod span;
mod standalone;
mod token;
mod tree;

pub(super) use lex::{doc_comment, lex, lex_piece};
pub(super) use limits::{STACK_BYTES, check_nesting};
pub(super) use migrate::{Migration, migrate};
pub(super) use print::print;
pub(crate) use source::Place;
pub(super) use source::{Source, as_text, read_bytes, read_source};
pub(super) use span::{CrateId, SourceId, Span, SpanSet};
pub(crate) use standalone::read_file;
pub(super) use token::{
    FRAGMENT_CLOSE, FRAGMENT_OPEN, Name, format_captures, glues, span_of, spell, split_commas,
    tree_end, visible,
};
pub(crate) use token::{Token, is_keyword};
pub(crate) use tree::Node;
pub(super) use tree::{Tree, prefix_length};
